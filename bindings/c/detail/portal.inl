#include <playmath/portal.hpp>
#include <vector>

#include "convert.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathPassages {
  std::vector<portal::Passage> list;
  std::vector<portal::View> views;  ///< Working memory.
};

namespace playmath::c {

inline constexpr std::int32_t max_passages = 65536;

#define PLAYMATH_PORTAL(portal)                                                                              \
  PLAYMATH_NEED(portal), unless((portal) == nullptr || (portal)->shape == PLAYMATH_PORTAL_SHAPE_RECTANGLE || \
                                    (portal)->shape == PLAYMATH_PORTAL_SHAPE_ELLIPSE,                        \
                                "the shape of `" #portal "` is not one of its enum's values")

inline Fault passage_fault(const PlaymathPassages* passages, std::int32_t index) noexcept {
  if (passages == nullptr) return PLAYMATH_NEED(passages);
  return unless(static_cast<std::size_t>(index) < passages->list.size(),
                "there is no passage with that index", PLAYMATH_OUT_OF_RANGE);
}

inline Fault eye_fault(const PlaymathPortalEye* eye) noexcept {
  return eye == nullptr ? PLAYMATH_NEED(eye)
                        : PLAYMATH_ENUM(eye->depth_range, PLAYMATH_DEPTH_RANGE_ONE_TO_MINUS_ONE);
}

inline portal::Portal portal_of(const PlaymathPortal* given) noexcept {
  return {{to_cpp(given->position), to_cpp(given->orientation)},
          to_cpp(given->half_size),
          given->scale,
          static_cast<portal::Shape>(given->shape)};
}

inline portal::Body body_of(const PlaymathPortalBody* body) noexcept {
  return {{to_cpp(body->position), to_cpp(body->orientation)},
          to_cpp(body->velocity),
          to_cpp(body->angular_velocity),
          body->scale};
}

inline PlaymathPortalBody body_to_c(const portal::Body& body) noexcept {
  return {to_c(body.pose.position), to_c(body.pose.orientation), to_c(body.velocity),
          to_c(body.angular_velocity), body.scale};
}

inline std::int32_t index_to_c(std::size_t index) noexcept {
  return index == portal::no_index ? -1 : static_cast<std::int32_t>(index);
}

/// C++ has one space for the eye's own axes and for view space. Where the caller's two differ in Z, its
/// projection's Z column changes sign on the way in, and that column and the view's Z row on the way out.
inline portal::Camera camera_of(const PlaymathPortalEye* eye) noexcept {
  portal::Camera camera{{to_cpp(eye->position), to_cpp(eye->orientation)},
                        to_cpp(eye->projection),
                        static_cast<portal::DepthRange>(eye->depth_range)};
  if (eye->reverses_z != 0) camera.projection[2] = -camera.projection[2];
  return camera;
}

inline PlaymathPortalView view_to_c(portal::View view, bool reverses_z) noexcept {
  if (reverses_z) {
    view.projection[2] = -view.projection[2];
    for (glm::length_t column = 0; column < 4; ++column) view.view[column].z = -view.view[column].z;
  }
  return {to_c(view.view),      to_c(view.projection),  to_c(view.pose.position), to_c(view.pose.orientation),
          to_c(view.rectangle), index_to_c(view.depth), index_to_c(view.parent),  index_to_c(view.passage),
          view.is_mirrored()};
}

inline PlaymathCode replace(PlaymathPassages* passages, std::int32_t index,
                            const Result<portal::Passage>& passage) noexcept {
  if (passage) passages->list[static_cast<std::size_t>(index)] = *passage;
  return code_of(passage);
}

}  // namespace playmath::c

PlaymathCode playmath_passages_create(int32_t passage_count, PlaymathPassages** passages) {
  return call({unless(passage_count >= 0 && passage_count <= max_passages,
                      "`passage_count` must be from 0 to 65,536", PLAYMATH_OUT_OF_RANGE),
               PLAYMATH_NEED(passages)},
              [&] {
                *passages = new PlaymathPassages{
                    std::vector<portal::Passage>(static_cast<std::size_t>(passage_count)), {}};
              });
}

void playmath_passages_destroy(PlaymathPassages* passages) { delete passages; }

PlaymathCode playmath_passages_copy(PlaymathPassages* to, const PlaymathPassages* from) {
  return call({PLAYMATH_NEED(to), PLAYMATH_NEED(from)}, [&] { to->list = from->list; });
}

PlaymathCode playmath_passages_open(PlaymathPassages* passages, int32_t index, const PlaymathPortal* entry,
                                    const PlaymathPortal* exit) {
  return call({passage_fault(passages, index), PLAYMATH_PORTAL(entry), PLAYMATH_PORTAL(exit)}, [&] {
    return replace(passages, index, portal::Passage::between(portal_of(entry), portal_of(exit)));
  });
}

PlaymathCode playmath_passages_open_mirror(PlaymathPassages* passages, int32_t index,
                                           const PlaymathPortal* glass) {
  return call({passage_fault(passages, index), PLAYMATH_PORTAL(glass)},
              [&] { return replace(passages, index, portal::Passage::mirror(portal_of(glass))); });
}

PlaymathCode playmath_passages_move(PlaymathPassages* passages, int32_t index, const PlaymathPortal* entry,
                                    const PlaymathPortal* exit) {
  return call({passage_fault(passages, index), PLAYMATH_PORTAL(entry), PLAYMATH_PORTAL(exit)}, [&] {
    const portal::Passage& passage = passages->list[static_cast<std::size_t>(index)];
    return replace(passages, index, passage.moved_to(portal_of(entry), portal_of(exit)));
  });
}

PlaymathCode playmath_passages_close(PlaymathPassages* passages, int32_t index) {
  return call({passage_fault(passages, index)}, [&] { return replace(passages, index, portal::Passage()); });
}

PlaymathCode playmath_passages_carry(const PlaymathPassages* passages, int32_t index,
                                     const PlaymathPortalBody* body, PlaymathPortalBody* carried) {
  return call({passage_fault(passages, index), PLAYMATH_NEED(body), PLAYMATH_NEED(carried)}, [&] {
    const portal::Link link = passages->list[static_cast<std::size_t>(index)].link();
    const portal::Body before = body_of(body);
    *carried = body_to_c({link.pose(before.pose), link.velocity(before.velocity),
                          link.angular_velocity(before.angular_velocity), before.scale * link.scale()});
  });
}

PlaymathCode playmath_passages_views(PlaymathPassages* passages, const PlaymathPortalEye* eye,
                                     const PlaymathViewOptions* options, PlaymathPortalView* out,
                                     int32_t capacity, int32_t* count) {
  const Options<PlaymathViewOptions> limits(options, PLAYMATH_VIEW_OPTIONS_DEFAULTS);
  return call({PLAYMATH_NEED(passages), eye_fault(eye), limits.fault,
               unless(limits.max_depth >= 0, "`max_depth` is negative", PLAYMATH_OUT_OF_RANGE),
               PLAYMATH_BUFFER(out, capacity, count)},
              [&] {
                if (capacity == 0) return make_room(1, capacity, count);
                passages->views.resize((std::min)(static_cast<std::size_t>(capacity), portal::max_views));
                const Result<std::size_t> seen = portal::visible_views(
                    passages->list, camera_of(eye), passages->views,
                    {static_cast<std::size_t>(limits.max_depth), limits.min_area, limits.min_clip_distance});
                if (!seen) return fail(seen.error());
                return deliver(
                    Span<const portal::View>(passages->views).first(*seen), out, capacity, count,
                    [&](const portal::View& view) { return view_to_c(view, eye->reverses_z != 0); });
              });
}

PlaymathCode playmath_passages_travel(const PlaymathPassages* passages, const PlaymathPortalBody* body,
                                      PlaymathVec3 to, float dt, const PlaymathTravelOptions* options,
                                      PlaymathPortalJourney* journey) {
  const Options<PlaymathTravelOptions> limits(options, PLAYMATH_TRAVEL_OPTIONS_DEFAULTS);
  return call({PLAYMATH_NEED(passages), PLAYMATH_NEED(body), limits.fault, PLAYMATH_NEED(journey)}, [&] {
    const auto max_crossings = static_cast<std::size_t>(limits.max_crossings);
    const glm::vec3 gravity = to_cpp(limits.gravity);
    const Result<portal::Journey> moved =
        gravity == glm::vec3(0) && limits.min_exit_speed == 0
            ? portal::travel_to(passages->list, body_of(body), to_cpp(to), dt, {max_crossings})
            : portal::travel_rigid(passages->list, body_of(body), to_cpp(to), dt, gravity,
                                   {limits.min_exit_speed, max_crossings});
    if (moved)
      *journey = {body_to_c(moved->body), to_c(moved->link.matrix()), index_to_c(moved->crossings),
                  index_to_c(moved->last_passage), moved->cut_short};
    return code_of(moved);
  });
}

PlaymathCode playmath_passages_trace(const PlaymathPassages* passages, const PlaymathRayLeg* ray,
                                     const PlaymathTraceOptions* options, PlaymathRayLeg* out,
                                     int32_t capacity, int32_t* count) {
  const Options<PlaymathTraceOptions> limits(options, PLAYMATH_TRACE_OPTIONS_DEFAULTS);
  return call(
      {PLAYMATH_NEED(passages), PLAYMATH_NEED(ray), limits.fault, PLAYMATH_BUFFER(out, capacity, count)},
      [&] {
        std::int32_t legs = 0;
        const auto record = [&](const portal::Ray& leg) -> std::optional<float> {
          if (legs < capacity) out[legs] = {to_c(leg.origin), to_c(leg.direction), leg.length};
          ++legs;
          return std::nullopt;
        };
        const Result<portal::RayEnd> end = portal::raycast(
            passages->list, portal::Ray{to_cpp(ray->origin), to_cpp(ray->direction), ray->length}, record,
            {static_cast<std::size_t>(limits.max_crossings), limits.skin});
        return end ? make_room(static_cast<std::size_t>(legs), capacity, count) : fail(end.error());
      });
}

PlaymathCode playmath_portal_facing(PlaymathVec3 front, PlaymathVec3 up, PlaymathQuat* orientation) {
  return call({PLAYMATH_NEED(orientation)},
              [&] { return give(portal::facing(to_cpp(front), to_cpp(up)), orientation); });
}

PlaymathCode playmath_portal_straddles(const PlaymathPortal* portal, PlaymathVec3 center,
                                       PlaymathQuat orientation, PlaymathVec3 half_size,
                                       PlaymathBool* straddles) {
  return call({PLAYMATH_PORTAL(portal), PLAYMATH_NEED(straddles)}, [&] {
    *straddles =
        portal::box_straddles(portal_of(portal), {to_cpp(center), to_cpp(orientation)}, to_cpp(half_size));
  });
}

PlaymathCode playmath_portal_slice_planes(const PlaymathPortal* entry, const PlaymathPortal* exit,
                                          float overlap, PlaymathVec4* entry_plane,
                                          PlaymathVec4* exit_plane) {
  return call(
      {PLAYMATH_PORTAL(entry), PLAYMATH_PORTAL(exit), PLAYMATH_NEED(entry_plane), PLAYMATH_NEED(exit_plane)},
      [&] {
        const portal::SlicePlanes planes = portal::slice_planes(portal_of(entry), portal_of(exit), overlap);
        *entry_plane = to_c(planes.entry);
        *exit_plane = to_c(planes.exit);
      });
}

PlaymathCode playmath_portal_thickness(const PlaymathPortalEye* eye, float* thickness) {
  return call({eye_fault(eye), PLAYMATH_NEED(thickness)}, [&] {
    const portal::Camera camera = camera_of(eye);
    *thickness = portal::surface_thickness(camera.projection, camera.depth_range);
  });
}

PlaymathCode playmath_portal_scissor(PlaymathBounds2 rectangle, int32_t width, int32_t height,
                                     PlaymathBool from_plus_y, PlaymathPixelRect* pixels) {
  return call({PLAYMATH_NEED(pixels)}, [&] {
    *pixels = to_c(portal::scissor(to_cpp(rectangle), width, height,
                                   from_plus_y != 0 ? portal::FirstRow::plus_y : portal::FirstRow::minus_y));
  });
}

PlaymathCode playmath_portal_turn_upright(PlaymathQuat orientation, float dt,
                                          const PlaymathUprightOptions* options, PlaymathQuat* turned) {
  const Options<PlaymathUprightOptions> goal(options, PLAYMATH_UPRIGHT_OPTIONS_DEFAULTS);
  return call({goal.fault, PLAYMATH_NEED(turned)}, [&] {
    const portal::UprightOptions upright{to_cpp(goal.up), to_cpp(goal.own_up), to_cpp(goal.own_forward),
                                         goal.duration, goal.keep_aim != 0};
    return give(portal::turn_upright(to_cpp(orientation), dt, upright), turned);
  });
}
