#include <array>
#include <playmath/dice.hpp>
#include <vector>

#include "convert.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathDie {
  dice::Die die;
};

struct PlaymathDieAtlas {
  dice::Atlas atlas;
};

struct PlaymathDieTracker {
  dice::Tracker tracker;
};

namespace playmath::c {

struct Table : Options<PlaymathDieTable> {
  explicit Table(const PlaymathDieTable* given) noexcept : Options(given, PLAYMATH_DIE_TABLE_DEFAULTS) {}
  dice::Table get() const noexcept { return {to_cpp(up), max_tilt, height}; }
};

struct DrawOptions : Options<PlaymathDieDrawOptions> {
  explicit DrawOptions(const PlaymathDieDrawOptions* given) noexcept
      : Options(given, PLAYMATH_DIE_DRAW_OPTIONS_DEFAULTS) {
    if (fault.message == nullptr && handedness != PLAYMATH_UNSET)
      fault = PLAYMATH_ENUM(handedness, PLAYMATH_HANDEDNESS_LEFT);
  }
  dice::DrawOptions get() const noexcept {
    dice::DrawOptions options{bevel, {}, v_up != 0};
    if (handedness != PLAYMATH_UNSET) options.handedness = static_cast<dice::Handedness>(handedness);
    return options;
  }
};

inline PlaymathDieReading reading_to_c(const dice::Reading& reading) noexcept {
  return {static_cast<PlaymathDieState>(reading.state), reading.value, reading.face, reading.cos_tilt};
}

inline PlaymathRollProgress progress_to_c(const dice::Progress& progress) noexcept {
  return {static_cast<PlaymathRollPhase>(progress.phase), reading_to_c(progress.reading),
          progress.just_ended};
}

}  // namespace playmath::c

PlaymathCode playmath_die_create(PlaymathDieKind kind, PlaymathHandedness handedness, PlaymathDie** die) {
  using dice::Die;
  static constexpr std::array makers{Die::coin, Die::fudge, Die::d3,       Die::d4,  Die::d6,
                                     Die::d8,   Die::d10,   Die::d10_tens, Die::d12, Die::d14,
                                     Die::d16,  Die::d20,   Die::d24,      Die::d30};
  return call({PLAYMATH_ENUM(kind, PLAYMATH_DIE_KIND_D30),
               PLAYMATH_ENUM(handedness, PLAYMATH_HANDEDNESS_LEFT), PLAYMATH_NEED(die)},
              [&] {
                *die = new PlaymathDie{
                    makers[static_cast<std::size_t>(kind)](static_cast<dice::Handedness>(handedness))};
              });
}

PlaymathCode playmath_die_from_mesh(const PlaymathVec3* vertices, int32_t vertex_count,
                                    const int32_t* indices, int32_t index_count, const int32_t* values,
                                    int32_t value_count, PlaymathReadFrom read_from, PlaymathDie** die) {
  return call({PLAYMATH_LIST(vertices, vertex_count), PLAYMATH_LIST(indices, index_count),
               PLAYMATH_LIST(values, value_count), PLAYMATH_ENUM(read_from, PLAYMATH_READ_FROM_BOTTOM),
               PLAYMATH_NEED(die)},
              [&] {
                return create(dice::Die::from_mesh(view_as<const glm::vec3>(vertices, vertex_count),
                                                   view_as<const std::uint32_t>(indices, index_count),
                                                   view_as<const int>(values, value_count),
                                                   static_cast<dice::ReadFrom>(read_from)),
                              die);
              });
}

PlaymathCode playmath_die_from_markers(const PlaymathVec3* vertices, int32_t vertex_count,
                                       const int32_t* indices, int32_t index_count,
                                       const PlaymathDieMarker* markers, int32_t marker_count,
                                       PlaymathReadFrom read_from, PlaymathDie** die) {
  return call({PLAYMATH_LIST(vertices, vertex_count), PLAYMATH_LIST(indices, index_count),
               PLAYMATH_LIST(markers, marker_count), PLAYMATH_ENUM(read_from, PLAYMATH_READ_FROM_BOTTOM),
               PLAYMATH_NEED(die)},
              [&] {
                return create(dice::Die::from_markers(view_as<const glm::vec3>(vertices, vertex_count),
                                                      view_as<const std::uint32_t>(indices, index_count),
                                                      view_as<const dice::Marker>(markers, marker_count),
                                                      static_cast<dice::ReadFrom>(read_from)),
                              die);
              });
}

PlaymathCode playmath_die_with_values(const PlaymathDie* die, const int32_t* values, int32_t value_count,
                                      PlaymathDie** relabelled) {
  return call({PLAYMATH_NEED(die), PLAYMATH_LIST(values, value_count), PLAYMATH_NEED(relabelled)}, [&] {
    return create(die->die.with_values(view_as<const int>(values, value_count)), relabelled);
  });
}

void playmath_die_destroy(PlaymathDie* die) { delete die; }

PlaymathCode playmath_die_faces(const PlaymathDie* die, PlaymathDieFace* out, int32_t capacity,
                                int32_t* count) {
  return call({PLAYMATH_NEED(die), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver(die->die.faces(), out, capacity, count, [](const dice::Face& face) {
      return PlaymathDieFace{to_c(face.normal), face.value};
    });
  });
}

PlaymathCode playmath_die_vertices(const PlaymathDie* die, PlaymathVec3* out, int32_t capacity,
                                   int32_t* count) {
  return call({PLAYMATH_NEED(die), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return deliver(die->die.vertices(), out, capacity, count, as_c); });
}

PlaymathCode playmath_die_mass(const PlaymathDie* die, PlaymathDieMass* mass) {
  return call({PLAYMATH_NEED(die), PLAYMATH_NEED(mass)}, [&] {
    const glm::mat3 inertia = die->die.inertia();
    *mass = {to_c(die->die.center()), die->die.radius(), die->die.volume(),
             to_c(inertia[0]),        to_c(inertia[1]),  to_c(inertia[2])};
  });
}

PlaymathCode playmath_die_read(const PlaymathDie* die, PlaymathQuat orientation,
                               const PlaymathDieTable* table, PlaymathDieReading* reading) {
  const Table on(table);
  return call({PLAYMATH_NEED(die), on.fault, PLAYMATH_NEED(reading)},
              [&] { *reading = reading_to_c(die->die.read(to_cpp(orientation), on.get())); });
}

PlaymathCode playmath_die_read_many(const PlaymathDie* die, const PlaymathQuat* orientations,
                                    int32_t orientation_count, const PlaymathDieTable* table,
                                    PlaymathDieReading* out, int32_t capacity) {
  const Table on(table);
  return call(
      {PLAYMATH_NEED(die), PLAYMATH_LIST(orientations, orientation_count), on.fault,
       PLAYMATH_LIST(out, capacity),
       unless(capacity >= orientation_count, "`out` is shorter than `orientations`", PLAYMATH_SHORT_BUFFER)},
      [&] {
        // The order of a quaternion's members varies with GLM's version, so they are copied in blocks.
        std::array<glm::quat, 128> block;
        const Span<dice::Reading> readings = view_as<dice::Reading>(out, orientation_count);
        for (std::size_t done = 0; done < readings.size(); done += block.size()) {
          const std::size_t size = (std::min)(block.size(), readings.size() - done);
          for (std::size_t i = 0; i < size; ++i) block[i] = to_cpp(orientations[done + i]);
          *die->die.read(Span<const glm::quat>(block.data(), size), readings.subspan(done, size), on.get());
        }
      });
}

PlaymathCode playmath_die_steer(const PlaymathDie* die, PlaymathQuat landed, int32_t wanted,
                                const PlaymathDieTable* table, PlaymathQuat* symmetry) {
  const Table on(table);
  return call({PLAYMATH_NEED(die), on.fault, PLAYMATH_NEED(symmetry)},
              [&] { return give(die->die.steer(to_cpp(landed), wanted, on.get()), symmetry); });
}

PlaymathCode playmath_die_orientation_showing(const PlaymathDie* die, int32_t value,
                                              const PlaymathDieTable* table, PlaymathQuat* orientation) {
  const Table on(table);
  return call({PLAYMATH_NEED(die), on.fault, PLAYMATH_NEED(orientation)},
              [&] { return give(die->die.orientation_showing(value, on.get()), orientation); });
}

PlaymathCode playmath_die_labels(const PlaymathDie* die, const PlaymathDieDrawOptions* options,
                                 PlaymathDieLabel* out, int32_t capacity, int32_t* count) {
  const DrawOptions draw(options);
  return call({PLAYMATH_NEED(die), draw.fault, PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    const Result<std::vector<dice::FaceLayout>> faces = dice::face_layouts(die->die, draw.get());
    if (!faces) return fail(faces.error());
    std::vector<dice::Label> labels;
    for (const dice::FaceLayout& face : *faces)
      labels.insert(labels.end(), face.labels.begin(), face.labels.end());
    return deliver(labels, out, capacity, count, [](const dice::Label& label) {
      return PlaymathDieLabel{label.value, to_c(label.center), to_c(label.up), to_c(label.right),
                              label.radius};
    });
  });
}

PlaymathCode playmath_die_mesh(const PlaymathDie* die, const PlaymathDieAtlas* atlas,
                               const PlaymathDieDrawOptions* options, PlaymathDieVertex* vertices,
                               int32_t vertex_capacity, int32_t* vertex_count, int32_t* indices,
                               int32_t index_capacity, int32_t* index_count) {
  const DrawOptions draw(options);
  return call(
      {PLAYMATH_NEED(die), PLAYMATH_NEED(atlas), draw.fault,
       PLAYMATH_BUFFER(vertices, vertex_capacity, vertex_count),
       PLAYMATH_BUFFER(indices, index_capacity, index_count)},
      [&] {
        const Result<dice::RenderMesh> mesh = dice::render_mesh(die->die, atlas->atlas, draw.get());
        if (!mesh) return fail(mesh.error());
        const PlaymathCode indexed = deliver(mesh->indices, indices, index_capacity, index_count,
                                             [](std::uint32_t index) { return static_cast<int32_t>(index); });
        if (const PlaymathCode code = make_room(mesh->positions.size(), vertex_capacity, vertex_count))
          return code;
        for (std::size_t i = 0; i < mesh->positions.size(); ++i)
          vertices[i] = {to_c(mesh->positions[i]), to_c(mesh->normals[i]), to_c(mesh->uvs[i])};
        return indexed;
      });
}

PlaymathCode playmath_atlas_create(const PlaymathDie* const* dice, int32_t die_count,
                                   PlaymathDieAtlas** atlas) {
  return call({PLAYMATH_LIST(dice, die_count), PLAYMATH_NEED(atlas)}, [&] {
    std::vector<dice::Die> all;
    for (const PlaymathDie* die : view_as<const PlaymathDie* const>(dice, die_count)) {
      if (die == nullptr) return fail(PLAYMATH_BAD_ARGUMENT, "one of `dice` is null", all.size());
      all.push_back(die->die);
    }
    return create(dice::Atlas::for_dice(all), atlas);
  });
}

void playmath_atlas_destroy(PlaymathDieAtlas* atlas) { delete atlas; }

PlaymathCode playmath_atlas_cells(const PlaymathDieAtlas* atlas, PlaymathDieAtlasCell* out, int32_t capacity,
                                  int32_t* count) {
  return call({PLAYMATH_NEED(atlas), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver(atlas->atlas.cells(), out, capacity, count, [](const dice::AtlasCell& cell) {
      return PlaymathDieAtlasCell{
          cell.value, {to_c(cell.lower), to_c(cell.upper)}, to_c(cell.center), cell.radius};
    });
  });
}

PlaymathCode playmath_tracker_create(const PlaymathDieTrackerOptions* options, PlaymathDieTracker** tracker) {
  const Options<PlaymathDieTrackerOptions> rest(options, PLAYMATH_DIE_TRACKER_OPTIONS_DEFAULTS);
  return call({rest.fault, PLAYMATH_NEED(tracker)}, [&] {
    return create(dice::Tracker::create({rest.max_speed, rest.max_angular_speed, rest.hold_seconds,
                                         rest.timeout_seconds, rest.max_gap}),
                  tracker);
  });
}

void playmath_tracker_destroy(PlaymathDieTracker* tracker) { delete tracker; }

PlaymathCode playmath_tracker_copy(PlaymathDieTracker* to, const PlaymathDieTracker* from) {
  return call({PLAYMATH_NEED(to), PLAYMATH_NEED(from)}, [&] { *to = *from; });
}

PlaymathCode playmath_tracker_update(PlaymathDieTracker* tracker, const PlaymathDie* die,
                                     PlaymathVec3 position, PlaymathQuat orientation, PlaymathVec3 velocity,
                                     PlaymathVec3 angular_velocity, float dt, const PlaymathDieTable* table,
                                     PlaymathRollProgress* progress) {
  const Table on(table);
  return call({PLAYMATH_NEED(tracker), PLAYMATH_NEED(die), on.fault, PLAYMATH_NEED(progress)}, [&] {
    const Result<dice::Progress> now =
        on.has_height != 0
            ? tracker->tracker.update_at(die->die, to_cpp(position), to_cpp(orientation), to_cpp(velocity),
                                         to_cpp(angular_velocity), dt, on.get())
            : tracker->tracker.update(die->die, to_cpp(orientation), to_cpp(velocity),
                                      to_cpp(angular_velocity), dt, on.get());
    if (now) *progress = progress_to_c(*now);
    return code_of(now);
  });
}

PlaymathCode playmath_tracker_progress(const PlaymathDieTracker* tracker, PlaymathRollProgress* progress) {
  return call({PLAYMATH_NEED(tracker), PLAYMATH_NEED(progress)},
              [&] { *progress = progress_to_c(tracker->tracker.progress()); });
}

PlaymathCode playmath_tracker_reset(PlaymathDieTracker* tracker) {
  return call({PLAYMATH_NEED(tracker)}, [&] { tracker->tracker.reset(); });
}

PlaymathCode playmath_tracker_save(const PlaymathDieTracker* tracker, uint8_t* out, int32_t capacity,
                                   int32_t* count) {
  return call({PLAYMATH_NEED(tracker), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return save(tracker->tracker, out, capacity, count); });
}

PlaymathCode playmath_tracker_load(const uint8_t* bytes, int32_t byte_count, PlaymathDieTracker** tracker) {
  return call({PLAYMATH_LIST(bytes, byte_count), PLAYMATH_NEED(tracker)}, [&] {
    return create(dice::Tracker::load(view_as<const std::byte>(bytes, byte_count)), tracker);
  });
}
