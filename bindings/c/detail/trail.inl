#include <playmath/trail.hpp>
#include <vector>

#include "convert.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathTrailWorld {
  trail::World world;
  std::vector<trail::Move> moves{};  ///< Working memory.
  std::vector<trail::Hit> hits{};    ///< A copy, since the world's own do not outlast a step that fails.
};

namespace playmath::c {

struct Style : Options<PlaymathTrailStyle> {
  explicit Style(const PlaymathTrailStyle* given) noexcept : Options(given, PLAYMATH_TRAIL_STYLE_DEFAULTS) {}
  trail::Style get() const noexcept {
    return {half_width,
            unless_unset(head_radius),
            unless_unset(self_grace),
            unless_unset(max_length),
            unless_unset(max_age),
            team,
            layers,
            mask,
            hits_self != 0};
  }
};

struct Filter : Options<PlaymathTrailFilter> {
  explicit Filter(const PlaymathTrailFilter* given) noexcept
      : Options(given, PLAYMATH_TRAIL_FILTER_DEFAULTS) {}
  trail::Filter get(PlaymathTrailId viewer) const noexcept {
    return {trail::Id{viewer}, mask, heads != 0, own_trail != 0};
  }
};

inline Fault player_fault(const PlaymathTrailWorld* world, PlaymathTrailId id) noexcept {
  if (world == nullptr) return PLAYMATH_NEED(world);
  return unless(world->world.contains(trail::Id{id}), "the id is stale, or is not of this world",
                PLAYMATH_NOT_FOUND);
}

inline PlaymathTrailId id_to_c(trail::Id id) noexcept { return static_cast<PlaymathTrailId>(id); }

inline PlaymathCode give_id(const Result<trail::Id>& added, PlaymathTrailId* id) noexcept {
  if (added) *id = id_to_c(*added);
  return code_of(added);
}

inline PlaymathTrailContact contact_to_c(const std::optional<trail::Contact>& contact) noexcept {
  if (!contact) return {};
  return {id_to_c(contact->owner), static_cast<PlaymathHitKind>(contact->kind),
          contact->time,           contact->distance,
          to_c(contact->point),    to_c(contact->normal),
          contact->behind_head};
}

}  // namespace playmath::c

PlaymathCode playmath_world_create(const PlaymathTrailOptions* options, PlaymathTrailWorld** world) {
  const Options<PlaymathTrailOptions> given(options, PLAYMATH_TRAIL_OPTIONS_DEFAULTS);
  return call({given.fault, PLAYMATH_NEED(world)}, [&] {
    trail::Options settings{unless_unset(given.cell_size)};
    if (given.wraps != 0) settings.wrap = to_cpp(given.arena);
    return create(trail::World::create(settings), world);
  });
}

void playmath_world_destroy(PlaymathTrailWorld* world) { delete world; }

PlaymathCode playmath_world_copy(PlaymathTrailWorld* to, const PlaymathTrailWorld* from) {
  return call({PLAYMATH_NEED(to), PLAYMATH_NEED(from)}, [&] {
    to->world = from->world;
    to->hits.clear();
  });
}

PlaymathCode playmath_world_add(PlaymathTrailWorld* world, PlaymathVec2 head, const PlaymathTrailStyle* style,
                                PlaymathTrailId* id) {
  const Style given(style);
  return call({PLAYMATH_NEED(world), given.fault, PLAYMATH_NEED(id)},
              [&] { return give_id(world->world.add(to_cpp(head), given.get()), id); });
}

PlaymathCode playmath_world_add_obstacle(PlaymathTrailWorld* world, const PlaymathVec2* points,
                                         int32_t point_count, const PlaymathTrailStyle* style,
                                         PlaymathTrailId* id) {
  const Style given(style);
  return call(
      {PLAYMATH_NEED(world), PLAYMATH_LIST(points, point_count), given.fault, PLAYMATH_NEED(id)}, [&] {
        return give_id(world->world.add_obstacle(view_as<const glm::vec2>(points, point_count), given.get()),
                       id);
      });
}

PlaymathCode playmath_world_step(PlaymathTrailWorld* world, const PlaymathTrailMove* moves,
                                 int32_t move_count, float dt, int32_t* hit_count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_LIST(moves, move_count), PLAYMATH_NEED(hit_count)}, [&] {
    world->moves.resize(static_cast<std::size_t>(move_count));
    std::transform(moves, moves + move_count, world->moves.begin(), [](const PlaymathTrailMove& move) {
      return trail::Move{trail::Id{move.id}, to_cpp(move.to), move.leaves_gap == 0};
    });
    const Result<Span<const trail::Hit>> hits = world->world.step(world->moves, dt);
    if (hits) {
      world->hits.assign(hits->begin(), hits->end());
      *hit_count = static_cast<int32_t>(hits->size());
    }
    return code_of(hits);
  });
}

PlaymathCode playmath_world_hits(const PlaymathTrailWorld* world, PlaymathTrailHit* out, int32_t capacity,
                                 int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return deliver(world->hits, out, capacity, count, [](const trail::Hit& hit) {
      return PlaymathTrailHit{id_to_c(hit.mover), id_to_c(hit.owner), static_cast<PlaymathHitKind>(hit.kind),
                              hit.time,           to_c(hit.point),    to_c(hit.normal),
                              hit.laid_time,      hit.behind_head};
    });
  });
}

PlaymathCode playmath_world_remove(PlaymathTrailWorld* world, PlaymathTrailId id) {
  return call({PLAYMATH_NEED(world)}, [&] { return code_of(world->world.remove(trail::Id{id})); });
}

PlaymathCode playmath_world_clear(PlaymathTrailWorld* world, PlaymathTrailId id) {
  return call({PLAYMATH_NEED(world)}, [&] { return code_of(world->world.clear(trail::Id{id})); });
}

PlaymathCode playmath_world_trim(PlaymathTrailWorld* world, PlaymathTrailId id, float length) {
  return call({PLAYMATH_NEED(world)}, [&] { return code_of(world->world.trim(trail::Id{id}, length)); });
}

PlaymathCode playmath_world_teleport(PlaymathTrailWorld* world, PlaymathTrailId id, PlaymathVec2 to) {
  return call({PLAYMATH_NEED(world)},
              [&] { return code_of(world->world.teleport(trail::Id{id}, to_cpp(to))); });
}

PlaymathCode playmath_world_style(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                  PlaymathTrailStyle* style) {
  const Style room(style);
  return call({player_fault(world, id), PLAYMATH_NEED(style), room.fault}, [&] {
    const trail::Style now = *world->world.style(trail::Id{id});
    constexpr float unset = PLAYMATH_UNSET;
    const PlaymathTrailStyle whole{room.size,
                                   now.half_width,
                                   now.head_radius.value_or(unset),
                                   now.self_grace.value_or(unset),
                                   now.max_length.value_or(unset),
                                   now.max_age.value_or(unset),
                                   now.team,
                                   now.layers,
                                   now.mask,
                                   now.hits_self};
    std::memcpy(style, &whole, room.size);
  });
}

PlaymathCode playmath_world_set_style(PlaymathTrailWorld* world, PlaymathTrailId id,
                                      const PlaymathTrailStyle* style) {
  const Style given(style);
  return call({PLAYMATH_NEED(world), given.fault},
              [&] { return code_of(world->world.set_style(trail::Id{id}, given.get())); });
}

PlaymathCode playmath_world_set_half_width(PlaymathTrailWorld* world, PlaymathTrailId id, float half_width) {
  return call({PLAYMATH_NEED(world)},
              [&] { return code_of(world->world.set_half_width(trail::Id{id}, half_width)); });
}

PlaymathCode playmath_world_info(const PlaymathTrailWorld* world, PlaymathTrailWorldInfo* info) {
  return call({PLAYMATH_NEED(world), PLAYMATH_NEED(info)}, [&] {
    *info = {world->world.clock(), static_cast<int32_t>(world->world.size()),
             static_cast<int32_t>(world->world.obstacle_count()),
             to_c(world->world.wrap().value_or(Bounds{}))};
  });
}

PlaymathCode playmath_world_contains(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                     PlaymathBool* contains) {
  return call({PLAYMATH_NEED(world), PLAYMATH_NEED(contains)},
              [&] { *contains = world->world.contains(trail::Id{id}); });
}

PlaymathCode playmath_world_player(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                   PlaymathTrailPlayer* player) {
  return call({player_fault(world, id), PLAYMATH_NEED(player)}, [&] {
    const trail::Id known{id};
    *player = {to_c(world->world.head(known).value_or(glm::vec2(0))), *world->world.length(known),
               static_cast<int32_t>(*world->world.slot(known)), world->world.is_obstacle(known)};
  });
}

PlaymathCode playmath_world_ids(const PlaymathTrailWorld* world, PlaymathTrailId* out, int32_t capacity,
                                int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return filled(world->world.ids(view_as<trail::Id>(out, capacity)), capacity, count,
                  [&] { return world->world.size() + world->world.obstacle_count(); });
  });
}

PlaymathCode playmath_world_ids_in(const PlaymathTrailWorld* world, PlaymathBounds2 rectangle,
                                   PlaymathTrailId* out, int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return filled(world->world.ids_in(to_cpp(rectangle), view_as<trail::Id>(out, capacity)), capacity, count,
                  [&] { return world->world.ids_in(to_cpp(rectangle)).size(); });
  });
}

PlaymathCode playmath_world_sweep(const PlaymathTrailWorld* world, PlaymathVec2 from, PlaymathVec2 to,
                                  float radius, PlaymathTrailId viewer, const PlaymathTrailFilter* filter,
                                  PlaymathTrailContact* contact) {
  const Filter seen(filter);
  return call({PLAYMATH_NEED(world), seen.fault, PLAYMATH_NEED(contact)}, [&] {
    *contact = contact_to_c(world->world.sweep(to_cpp(from), to_cpp(to), radius, seen.get(viewer)));
  });
}

PlaymathCode playmath_world_nearest(const PlaymathTrailWorld* world, PlaymathVec2 point, float max_distance,
                                    PlaymathTrailId viewer, const PlaymathTrailFilter* filter,
                                    PlaymathTrailContact* contact) {
  const Filter seen(filter);
  return call({PLAYMATH_NEED(world), seen.fault, PLAYMATH_NEED(contact)}, [&] {
    *contact = contact_to_c(world->world.nearest(to_cpp(point), max_distance, seen.get(viewer)));
  });
}

PlaymathCode playmath_world_points(const PlaymathTrailWorld* world, PlaymathTrailId id, PlaymathVec2* out,
                                   uint8_t* after_gap, int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    const Span<uint8_t> gaps = view_as<uint8_t>(after_gap, after_gap != nullptr ? capacity : 0);
    return filled(world->world.points(trail::Id{id}, view_as<glm::vec2>(out, capacity), gaps), capacity,
                  count, [&] { return world->world.point_count(trail::Id{id}); });
  });
}

PlaymathCode playmath_world_ribbon(const PlaymathTrailWorld* world, PlaymathTrailId id,
                                   const PlaymathRibbonOptions* options, PlaymathRibbonVertex* out,
                                   int32_t capacity, int32_t* count) {
  const Options<PlaymathRibbonOptions> given(options, PLAYMATH_RIBBON_OPTIONS_DEFAULTS);
  return call({PLAYMATH_NEED(world), given.fault, PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    const trail::RibbonOptions look{given.texture_length, unless_unset(given.half_width),
                                    given.follow_head != 0};
    return filled(world->world.ribbon(trail::Id{id}, view_as<trail::RibbonVertex>(out, capacity), look),
                  capacity, count, [&] { return world->world.ribbon_size(trail::Id{id}, look); });
  });
}

PlaymathCode playmath_world_hash(const PlaymathTrailWorld* world, uint64_t* hash) {
  return call({PLAYMATH_NEED(world), PLAYMATH_NEED(hash)}, [&] { *hash = world->world.hash(); });
}

PlaymathCode playmath_world_hash_of(const PlaymathTrailWorld* world, PlaymathTrailId id, uint64_t* hash) {
  return call({player_fault(world, id), PLAYMATH_NEED(hash)},
              [&] { *hash = *world->world.hash_of(trail::Id{id}); });
}

PlaymathCode playmath_world_save(const PlaymathTrailWorld* world, uint8_t* out, int32_t capacity,
                                 int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return save(world->world, out, capacity, count); });
}

PlaymathCode playmath_world_load(const uint8_t* bytes, int32_t byte_count, PlaymathTrailWorld** world) {
  return call({PLAYMATH_LIST(bytes, byte_count), PLAYMATH_NEED(world)},
              [&] { return create(trail::World::load(view_as<const std::byte>(bytes, byte_count)), world); });
}

PlaymathCode playmath_world_save_player(const PlaymathTrailWorld* world, PlaymathTrailId id, uint8_t* out,
                                        int32_t capacity, int32_t* count) {
  return call({PLAYMATH_NEED(world), PLAYMATH_BUFFER(out, capacity, count)}, [&] {
    return filled(world->world.save_player(trail::Id{id}, view_as<std::byte>(out, capacity)), capacity, count,
                  [&] { return world->world.save_size(trail::Id{id}); });
  });
}

PlaymathCode playmath_world_load_player(PlaymathTrailWorld* world, const uint8_t* bytes, int32_t byte_count,
                                        PlaymathTrailId* id) {
  return call({PLAYMATH_NEED(world), PLAYMATH_LIST(bytes, byte_count), PLAYMATH_NEED(id)}, [&] {
    return give_id(world->world.load_player(view_as<const std::byte>(bytes, byte_count)), id);
  });
}
