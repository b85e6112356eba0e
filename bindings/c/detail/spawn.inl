#include <playmath/spawn.hpp>
#include <variant>
#include <vector>

#include "convert.hpp"
#include "region.hpp"

using namespace playmath;
using namespace playmath::c;

struct PlaymathWanderer {
  spawn::Wanderer wanderer;
};

namespace playmath::c {

template <class Visit>
auto on_shape(const PlaymathRegion* region, const Visit& visit) {
  return std::visit(visit, region->shape);
}

/// Calls `draw(shape, generator)`.
template <class Draw>
PlaymathCode draw_on(const PlaymathRegion* region, PlaymathRng* rng, const Draw& draw) {
  return with_rng(rng, [&](Rng& source) {
    return on_shape(region, [&](const auto& shape) { return draw(shape, source); });
  });
}

}  // namespace playmath::c

PlaymathCode playmath_region_hexagon(const PlaymathVec2* corners, int32_t corner_count,
                                     PlaymathRegion** region) {
  return call({PLAYMATH_LIST(corners, corner_count), PLAYMATH_NEED(region)}, [&] {
    return create(hex::Hexagon::from_corners(view_as<const glm::vec2>(corners, corner_count)), region);
  });
}

PlaymathCode playmath_region_regular_hexagon(PlaymathVec2 center, float radius, float rotation,
                                             PlaymathRegion** region) {
  return call({PLAYMATH_NEED(region)},
              [&] { return create(hex::Hexagon::regular(to_cpp(center), radius, rotation), region); });
}

PlaymathCode playmath_region_polygon(const PlaymathVec2* points, int32_t point_count,
                                     const PlaymathRing* rings, int32_t ring_count, PlaymathRegion** region) {
  return call({PLAYMATH_LIST(points, point_count), PLAYMATH_LIST(rings, ring_count), PLAYMATH_NEED(region)},
              [&] {
                const Span<const glm::vec2> all = view_as<const glm::vec2>(points, point_count);
                if (ring_count == 0) return create(spawn::Polygon::from_points(all), region);
                const Result<Rings> split = split_rings(all, view_as<const PlaymathRing>(rings, ring_count));
                return split ? create(spawn::Polygon::from_rings(*split), region) : fail(split.error());
              });
}

void playmath_region_destroy(PlaymathRegion* region) { delete region; }

PlaymathCode playmath_region_extent(const PlaymathRegion* region, float* area, PlaymathBounds2* bounds) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(area), PLAYMATH_NEED(bounds)}, [&] {
    on_shape(region, [&](const auto& shape) {
      *area = shape.area();
      *bounds = to_c(shape.bounds());
    });
  });
}

PlaymathCode playmath_region_contains(const PlaymathRegion* region, PlaymathVec2 point, float margin,
                                      PlaymathBool* contains) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(contains)}, [&] {
    *contains = on_shape(region, [&](const auto& shape) {
      return margin == 0 ? shape.contains(to_cpp(point)) : shape.holds_disc(to_cpp(point), margin);
    });
  });
}

PlaymathCode playmath_region_signed_distance(const PlaymathRegion* region, PlaymathVec2 point,
                                             float* distance) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(distance)}, [&] {
    *distance = on_shape(region, [&](const auto& shape) { return shape.signed_distance(to_cpp(point)); });
  });
}

PlaymathCode playmath_region_closest_point(const PlaymathRegion* region, PlaymathVec2 point,
                                           PlaymathVec2* closest) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(closest)}, [&] {
    *closest = to_c(on_shape(region, [&](const auto& shape) { return shape.closest_point(to_cpp(point)); }));
  });
}

PlaymathCode playmath_region_exit(const PlaymathRegion* region, PlaymathVec2 from, PlaymathVec2 to,
                                  PlaymathCrossing* crossing, PlaymathBool* found) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(crossing), PLAYMATH_NEED(found)}, [&] {
    on_shape(region, [&](const auto& shape) { give(shape.exit(to_cpp(from), to_cpp(to)), crossing, found); });
  });
}

PlaymathCode playmath_region_slide(const PlaymathRegion* region, PlaymathVec2 position, PlaymathVec2 offset,
                                   float margin, PlaymathVec2* end) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(end)}, [&] {
    return on_shape(region, [&](const auto& shape) {
      return give(spawn::slide(shape, to_cpp(position), to_cpp(offset), margin), end);
    });
  });
}

PlaymathCode playmath_region_sample(const PlaymathRegion* region, PlaymathRng* rng, PlaymathVec2* out,
                                    int32_t capacity) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(rng), PLAYMATH_LIST(out, capacity)}, [&] {
    return draw_on(region, rng, [&](const auto& shape, Rng& source) {
      shape.sample(source, view_as<glm::vec2>(out, capacity));
    });
  });
}

PlaymathCode playmath_region_sample_with_margin(const PlaymathRegion* region, PlaymathRng* rng, float margin,
                                                PlaymathVec2* point, PlaymathBool* found) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(rng), PLAYMATH_NEED(point), PLAYMATH_NEED(found)}, [&] {
    return draw_on(region, rng, [&](const auto& shape, Rng& source) {
      give(spawn::sample_with_margin(shape, source, margin), point, found);
    });
  });
}

PlaymathCode playmath_region_sample_near(const PlaymathRegion* region, PlaymathRng* rng, PlaymathVec2 center,
                                         float radius, float margin, PlaymathVec2* point,
                                         PlaymathBool* found) {
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(rng), PLAYMATH_NEED(point), PLAYMATH_NEED(found)}, [&] {
    return draw_on(region, rng, [&](const auto& shape, Rng& source) {
      give(margin == 0 ? spawn::sample_near(shape, source, to_cpp(center), radius)
                       : spawn::sample_near_with_margin(shape, source, to_cpp(center), radius, margin),
           point, found);
    });
  });
}

PlaymathCode playmath_region_scatter(const PlaymathRegion* region, PlaymathRng* rng, float min_distance,
                                     const PlaymathVec2* avoid, int32_t avoid_count,
                                     const PlaymathScatterOptions* options, PlaymathVec2* out,
                                     int32_t capacity, int32_t* count) {
  const Options<PlaymathScatterOptions> given(options, PLAYMATH_SCATTER_OPTIONS_DEFAULTS);
  return call(
      {PLAYMATH_NEED(region), PLAYMATH_NEED(rng), PLAYMATH_LIST(avoid, avoid_count), given.fault,
       unless(given.count >= PLAYMATH_UNSET, "the options' `count` is negative", PLAYMATH_OUT_OF_RANGE),
       PLAYMATH_BUFFER(out, capacity, count)},
      [&] {
        spawn::ScatterOptions wanted{{},
                                     view_as<const glm::vec2>(avoid, avoid_count),
                                     unless_unset(given.avoid_distance),
                                     given.margin};
        if (given.count != PLAYMATH_UNSET) wanted.count = static_cast<std::size_t>(given.count);
        return draw_on(region, rng, [&](const auto& shape, Rng& source) {
          const Result<std::vector<glm::vec2>> points = spawn::scatter(shape, source, min_distance, wanted);
          return points ? deliver(*points, out, capacity, count, as_c) : fail(points.error());
        });
      });
}

PlaymathCode playmath_wanderer_create(const PlaymathRegion* region, PlaymathRng* rng, PlaymathVec2 position,
                                      const PlaymathWanderOptions* options, PlaymathWanderer** wanderer) {
  const Options<PlaymathWanderOptions> given(options, PLAYMATH_WANDER_OPTIONS_DEFAULTS);
  const PlaymathRoam roam = given.roam;
  return call({PLAYMATH_NEED(region), PLAYMATH_NEED(rng), given.fault,
               PLAYMATH_ENUM(roam, PLAYMATH_ROAM_BOUNCE), PLAYMATH_NEED(wanderer)},
              [&] {
                const spawn::WanderOptions walk{given.speed, given.arrival_radius,
                                                static_cast<spawn::Roam>(roam), given.margin};
                return draw_on(region, rng, [&](const auto& shape, Rng& source) {
                  return create(spawn::Wanderer::create(shape, source, to_cpp(position), walk), wanderer);
                });
              });
}

void playmath_wanderer_destroy(PlaymathWanderer* wanderer) { delete wanderer; }

PlaymathCode playmath_wanderer_copy(PlaymathWanderer* to, const PlaymathWanderer* from) {
  return call({PLAYMATH_NEED(to), PLAYMATH_NEED(from)}, [&] { *to = *from; });
}

PlaymathCode playmath_wanderer_step(PlaymathWanderer* wanderer, const PlaymathRegion* region, float dt,
                                    PlaymathVec2* position) {
  return call({PLAYMATH_NEED(wanderer), PLAYMATH_NEED(region), PLAYMATH_NEED(position)}, [&] {
    const Result<void> walked =
        on_shape(region, [&](const auto& shape) { return wanderer->wanderer.step(shape, dt); });
    if (walked) *position = to_c(wanderer->wanderer.position());
    return code_of(walked);
  });
}

PlaymathCode playmath_wanderer_push(PlaymathWanderer* wanderer, const PlaymathRegion* region,
                                    PlaymathVec2 offset) {
  return call({PLAYMATH_NEED(wanderer), PLAYMATH_NEED(region)}, [&] {
    return code_of(
        on_shape(region, [&](const auto& shape) { return wanderer->wanderer.push(shape, to_cpp(offset)); }));
  });
}

PlaymathCode playmath_wanderer_set_target(PlaymathWanderer* wanderer, const PlaymathRegion* region,
                                          PlaymathVec2 target) {
  return call({PLAYMATH_NEED(wanderer), PLAYMATH_NEED(region)}, [&] {
    return code_of(on_shape(
        region, [&](const auto& shape) { return wanderer->wanderer.set_target(shape, to_cpp(target)); }));
  });
}

PlaymathCode playmath_wanderer_set_speed(PlaymathWanderer* wanderer, float speed) {
  return call({PLAYMATH_NEED(wanderer)}, [&] { return code_of(wanderer->wanderer.set_speed(speed)); });
}

PlaymathCode playmath_wanderer_state(const PlaymathWanderer* wanderer, PlaymathWandererState* state) {
  return call({PLAYMATH_NEED(wanderer), PLAYMATH_NEED(state)}, [&] {
    const spawn::Wanderer& now = wanderer->wanderer;
    *state = {now.arrivals(),     to_c(now.position()), to_c(now.heading()),
              to_c(now.target()), now.speed(),          now.margin()};
  });
}

PlaymathCode playmath_wanderer_save(const PlaymathWanderer* wanderer, uint8_t* out, int32_t capacity,
                                    int32_t* count) {
  return call({PLAYMATH_NEED(wanderer), PLAYMATH_BUFFER(out, capacity, count)},
              [&] { return save(wanderer->wanderer, out, capacity, count); });
}

PlaymathCode playmath_wanderer_load(const uint8_t* bytes, int32_t byte_count, PlaymathWanderer** wanderer) {
  return call({PLAYMATH_LIST(bytes, byte_count), PLAYMATH_NEED(wanderer)}, [&] {
    return create(spawn::Wanderer::load(view_as<const std::byte>(bytes, byte_count)), wanderer);
  });
}
