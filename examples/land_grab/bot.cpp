#include "bot.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace land_grab {
namespace {

constexpr std::uint32_t ticks_per_thought = 4;

/// How much of a look ahead, from 0 to 1, is free of walls, rocks, heads and the player's own trail.
float clearance(const Scene& scene, const Player& player, glm::vec2 way) {
  const glm::vec2 from = player.head.position;
  const glm::vec2 ahead = from + way * 7.0F;
  const auto contact = scene.trails.sweep(from, ahead, head_radius + 0.3F, {player.id});
  return std::min(contact && contact->kind != trail::Kind::trail ? contact->time : 1,
                  scene.arena.clearance(from, ahead));
}

}  // namespace

glm::vec2 Bot::steer(const Scene& scene, const Player& player) {
  if (!player.alive()) return {0, 0};
  if (--ticks_to_thought_ > 0) return way_;
  ticks_to_thought_ = ticks_per_thought;
  const glm::vec2 wanted = goal(scene, player) - player.head.position;
  const glm::vec2 heading = player.head.heading;
  const glm::vec2 left(-heading.y, heading.x);

  // Of five ways ahead, it takes the clearest, and of equally clear ones the nearest to what it wants.
  float best_score = -1;
  for (const float veer : {0.0F, 0.5F, -0.5F, 1.5F, -1.5F}) {
    const glm::vec2 way = glm::normalize(heading + left * veer);
    const float score =
        clearance(scene, player, way) + 0.1F * glm::dot(way, wanted) / (glm::length(wanted) + 1);
    if (score <= best_score) continue;
    way_ = way;
    best_score = score;
  }
  return way_;
}

glm::vec2 Bot::goal(const Scene& scene, const Player& player) {
  const glm::vec2 position = player.head.position;
  trail::Filter others{player.id};
  others.own_trail = false;
  others.heads = false;
  if (const auto prey = scene.trails.nearest(position, 2, others)) return prey->point;

  if (!player.away) daring_ = 15 + 50 * rng_.unit();
  // A client's map may not hold its home yet.
  if (*scene.trails.length(player.id) > daring_)
    return scene.map.closest_point(position, player.owner).value_or(target_);

  if (--thoughts_on_target_ == 0 || glm::distance(position, target_) < 4) {
    for (const float reach : {20.0F, 30.0F, 50.0F, 100.0F}) {
      target_ = spawn::sample_near(scene.arena.walls(), rng_, position, reach).value_or(position);
      if (scene.map.contains(target_) && scene.map.owner_at(target_) != player.owner) break;
    }
    thoughts_on_target_ = 3 * ticks_per_second / ticks_per_thought;
  }
  return target_;
}

}  // namespace land_grab
