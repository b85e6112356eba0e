#ifndef PLAYMATH_TESTS_TRAIL_FUZZ_LOAD_HPP
#define PLAYMATH_TESTS_TRAIL_FUZZ_LOAD_HPP

// Loads any body, under a right checksum, as a world and as a player. Whatever loads must be valid.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <playmath/trail.hpp>
#include <vector>

#include "tests/support/saves.hpp"

namespace trail_fuzz {

namespace trail = playmath::trail;

struct Verdict {
  bool loaded = false;
  const char* fault = nullptr;
};

inline bool is_finite(glm::vec2 point) { return playmath::detail::is_finite(point); }

inline const char* fault_in_shapes(const trail::World& world) {
  for (const trail::Id id : world.ids()) {
    std::vector<glm::vec2> points(world.point_count(id));
    std::vector<trail::RibbonVertex> strip(world.ribbon_size(id));
    if (!world.points(id, points) || !world.ribbon(id, strip)) return "a shape cannot be read";
    for (const glm::vec2 point : points) {
      if (!is_finite(point)) return "a point is not finite";
    }
    for (const trail::RibbonVertex& vertex : strip) {
      if (!is_finite(vertex.position) || !is_finite(vertex.uv)) return "a ribbon is not finite";
    }
    if (*world.length(id) < 0) return "a length is negative";
  }
  return nullptr;
}

inline bool is_same(const trail::Hit& a, const trail::Hit& b) {
  return a.mover == b.mover && a.owner == b.owner && a.kind == b.kind && a.time == b.time &&
         a.point == b.point && a.normal == b.normal && a.laid_time == b.laid_time &&
         a.behind_head == b.behind_head;
}

/// Plays a few steps, beside a twin that is reloaded before each.
inline const char* fault_in_play(trail::World& world) {
  playmath::Rng rng(world.hash());
  for (int tick = 0; tick < 3; ++tick) {
    playmath::Result<trail::World> twin = trail::World::load(world.save());
    if (!twin) return twin.error().message;
    if (tick == 1) *twin->set_cell_size(std::ldexp(1.0F, static_cast<int>(rng.below(48)) - 19));
    std::vector<trail::Move> moves;
    for (const trail::Id id : world.ids()) {
      const std::optional<glm::vec2> head = world.head(id);
      if (!head || rng.below(4) == 0) continue;
      const float x = rng.unit() - 0.5F;
      const glm::vec2 way = world.style(id)->half_width * 6 * glm::vec2(x, rng.unit() - 0.5F);
      moves.push_back({id, glm::clamp(*head + way, -1e9F, 1e9F), rng.below(4) != 0});
    }
    const float dt = static_cast<float>(rng.below(3)) / 60;
    const auto hits = world.step(moves, dt);
    const auto twin_hits = twin->step(moves, dt);
    if (!hits || !twin_hits) return "a step is refused";
    if (!std::equal(hits->begin(), hits->end(), twin_hits->begin(), twin_hits->end(), is_same)) {
      return "the twin's hits differ";
    }
    for (const trail::Hit& hit : *hits) {
      if (!is_finite(hit.point) || !is_finite(hit.normal) || !is_finite({hit.time, hit.behind_head})) {
        return "a hit is not finite";
      }
    }
    if (world.hash() != twin->hash() || world.save() != twin->save()) return "the twin's state differs";
    for (std::size_t i = 0; i < moves.size() && i < 2; ++i) {
      const trail::Move& move = moves[i];
      const auto seen = world.nearest(move.to, 1e9F, {move.id});
      const auto twin_saw = twin->nearest(move.to, 1e9F, {move.id});
      if (seen ? !twin_saw || seen->point != twin_saw->point : twin_saw.has_value())
        return "the twin sees otherwise";
      if (world.ids_in({move.to - 1.0F, move.to + 1.0F}) != twin->ids_in({move.to - 1.0F, move.to + 1.0F})) {
        return "the twin lists other ids";
      }
    }
    if (moves.empty()) continue;
    const playmath::Result<trail::Id> copy = twin->load_player(*world.save_player(moves.back().id));
    if (!copy) return copy.error().message;
  }
  return fault_in_shapes(world);
}

/// The arena that a body starts with, if it is a valid one.
inline trail::World world_for(playmath::Span<const std::byte> body) {
  playmath::detail::ByteReader reader(body);
  if (reader.u8() == 0) return {};
  playmath::Bounds arena;
  for (float* number : {&arena.lower.x, &arena.lower.y, &arena.upper.x, &arena.upper.y})
    *number = reader.f32();
  const playmath::Result<trail::World> world = trail::World::create({std::nullopt, arena});
  return world ? *world : trail::World();
}

inline Verdict load_body(playmath::Span<const std::byte> body) {
  const support::Bytes as_world = support::sealed(1, body);
  if (playmath::Result<trail::World> world = trail::World::load(as_world)) {
    if (world->save() != as_world) return {true, "the world saves to other bytes"};
    const char* fault = fault_in_shapes(*world);
    return {true, fault != nullptr ? fault : fault_in_play(*world)};
  }
  trail::World host = world_for(body);
  *host.step({}, body.size() % 2 == 0 ? 0.1F : 1e9F);
  const std::uint64_t hash = host.hash();
  const support::Bytes as_player = support::sealed(2, body);
  if (!host.load_player(as_player))
    return {false, host.hash() == hash ? nullptr : "a refusal changed the world"};
  *host.load_player(as_player);
  return {true, fault_in_play(host)};
}

}  // namespace trail_fuzz

#endif  // PLAYMATH_TESTS_TRAIL_FUZZ_LOAD_HPP
