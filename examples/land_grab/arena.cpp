#include "arena.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace land_grab {
namespace {

constexpr float sharpest_turn = 0.09F;  // about radians a tick
constexpr float zone_loss = 0.6F;       // of the radius, by the end of the round
// Less than half_width, so that a trail along a wall or a rock takes the land right up to it.
constexpr float wall_gap = half_width / 2;
constexpr float smallest_rock = 3;
constexpr float largest_rock = 7;
constexpr float narrowest_pass = 10;

glm::vec2 left_of(glm::vec2 way) { return {-way.y, way.x}; }

glm::vec2 turned_toward(glm::vec2 heading, glm::vec2 direction) {
  if (glm::dot(direction, direction) < 1e-12F) return heading;
  direction = glm::normalize(direction);
  const float sine = glm::dot(left_of(heading), direction);
  if (std::abs(sine) < sharpest_turn && glm::dot(heading, direction) > 0) return direction;
  return glm::normalize(heading + left_of(heading) * std::copysign(sharpest_turn, sine));
}

/// The heading that is left by a surface, whose normal points into it.
glm::vec2 deflected(glm::vec2 heading, glm::vec2 normal) {
  if (glm::dot(heading, normal) <= 0) return heading;
  return glm::dot(heading, left_of(normal)) >= 0 ? left_of(normal) : -left_of(normal);
}

hex::Hexagon walls_at(const Setup& setup, std::uint32_t tick) {
  const float radius = 30 + 22 * std::sqrt(static_cast<float>(setup.seats));
  const float played = std::min(1.0F, static_cast<float>(tick) / static_cast<float>(setup.ticks));
  return *hex::Hexagon::regular({0, 0}, radius * (1 - zone_loss * played), 0.2F);
}

// Turns by a fixed sixteenth of a circle, since std::sin differs between platforms.
std::vector<glm::vec2> ring_around(glm::vec2 center, float radius) {
  std::vector<glm::vec2> ring;
  for (glm::vec2 arm(radius, 0); ring.size() < 16; arm = arm * 0.92387953F + left_of(arm) * 0.38268343F) {
    ring.push_back(center + arm);
  }
  return ring;
}

}  // namespace

Arena::Arena(const Setup& setup)
    : setup_(setup),
      first_walls_(walls_at(setup, 0)),
      walls_(first_walls_),
      walkable_(*walls_.inset(wall_gap)) {
  if (setup.rocks == 0) return;
  playmath::Rng rng(playmath::Rng(setup.seed)());
  std::vector<glm::vec2> centers(setup.rocks);
  centers.resize(*spawn::scatter(*walls_.inset(largest_rock + narrowest_pass), rng,
                                 2 * largest_rock + narrowest_pass, centers));
  for (const glm::vec2 center : centers) {
    const float radius = smallest_rock + (largest_rock - smallest_rock) * rng.unit();
    rocks_.push_back(ring_around(center, radius));
    *rock_discs_.add_obstacle({&center, 1}, {radius});
  }
}

void Arena::set_tick(std::uint32_t tick) {
  if (!setup_.zone) return;
  walls_ = walls_at(setup_, tick);
  walkable_ = *walls_.inset(wall_gap);
}

Head Arena::moved(Head head, glm::vec2 direction) const {
  const glm::vec2 from = walkable_.closest_point(head.position);  // The zone pushes it.
  glm::vec2 way = turned_toward(head.heading, direction);
  if (const auto wall = walkable_.exit(from, from + way * stride)) way = deflected(way, wall->normal);
  // In a corner the way along one wall runs into the next. It is tried from just inside, clear of the first.
  const glm::vec2 inside = from * 0.9999F;
  if (const auto wall = walkable_.exit(inside, inside + way * stride)) way = deflected(way, wall->normal);
  if (const auto rock = rock_discs_.sweep(from, from + way * stride, wall_gap)) {
    way = deflected(way, -rock->normal);
    // Where the zone has reached the rock, only one way round it is open.
    if (walkable_.signed_distance(from + way * stride) > stride / 100) way = -way;
  }
  return {walkable_.closest_point(from + way * stride), way};
}

float Arena::clearance(glm::vec2 from, glm::vec2 to) const {
  const auto wall = walls_.exit(from, to);
  const auto rock = rock_discs_.raycast(from, to);
  return std::min(wall ? wall->time : 1, rock ? rock->time : 1);
}

territory::Map Arena::empty_map() const {
  const auto corners = first_walls_.corners();
  std::vector<std::vector<glm::vec2>> rings(1, std::vector<glm::vec2>(corners.begin(), corners.end()));
  rings.insert(rings.end(), rocks_.begin(), rocks_.end());
  return *territory::Map::from_rings(rings);
}

}  // namespace land_grab
