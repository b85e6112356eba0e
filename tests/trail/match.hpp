#ifndef PLAYMATH_TESTS_TRAIL_MATCH_HPP
#define PLAYMATH_TESTS_TRAIL_MATCH_HPP

// A seeded match that uses every call, and hashes all that the world answers. Its input is the same bits
// under any flags. The sample saves' hashes depend on it, so new kinds of play belong in a new class.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "scenes.hpp"

namespace scenes {

struct MatchRules {
  float side = 40;          ///< Things start in a square from 0 to this.
  float speed = 1;          ///< The longest usual move.
  std::uint32_t calm = 12;  ///< One tick in this many has an edit.
  std::size_t players = 6;
  bool scribbles = false;  ///< Whether most heads jitter, pace or circle on the spot.
  float largest = 2;       ///< No half-width or head is larger.
};

class Match {
 public:
  Match(const MatchRules& rules, std::uint64_t seed) : rules_(rules), rng_(seed) {}

  std::uint64_t hash() const { return hash_.value(); }
  std::size_t hit_count() const { return hit_count_; }

  void play(trail::World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      while (world.size() < rules_.players) {
        const glm::vec2 head = anywhere();
        note(world, *world.add(head, any_style()));
      }
      if (one_in(rules_.calm)) edit(world);
      move_heads(world);
      look_around(world);
      hash_.add(world.hash());
    }
  }

 private:
  bool one_in(std::uint32_t count) { return rng_.below(count) == 0; }
  glm::vec2 anywhere() { return in_square(rng_, 0, rules_.side); }
  float any_size() { return times(rules_.largest, between(rng_, 0.1F, 1)); }

  trail::Id any_id(const trail::World& world) {
    const std::vector<trail::Id> ids = world.ids();
    return ids[rng_.below(static_cast<std::uint32_t>(ids.size()))];
  }

  trail::Style any_style() {
    const float longevity = rules_.scribbles ? 40 : 1;
    trail::Style style{any_size()};
    if (one_in(3)) style.head_radius = any_size();
    if (one_in(4)) style.self_grace = between(rng_, 0, 10);
    if (one_in(3)) style.max_length = times(longevity, between(rng_, 0, 80));
    if (one_in(3)) style.max_age = times(longevity, between(rng_, 0, 3));
    if (one_in(5)) style.team = 1;
    if (one_in(6)) style.layers = 2;
    if (one_in(6)) style.mask = 1;
    style.hits_self = !one_in(8);
    return style;
  }

  void note(const trail::World& world, trail::Id id) {
    hash_.add(static_cast<std::uint64_t>(id));
    hash_.add(std::uint64_t{*world.slot(id)});
  }
  void note(bool succeeded) { hash_.add(std::uint64_t{succeeded ? 1U : 0U}); }

  void edit(trail::World& world) {
    const trail::Id id = any_id(world);
    const std::uint32_t choice = rng_.below(10);
    if (choice == 0) {
      note(!!world.remove(id));
    } else if (choice == 1) {
      note(!!world.clear(id));
    } else if (choice == 2) {
      note(!!world.trim(id, between(rng_, 0, 30)));
    } else if (choice == 3) {
      note(!!world.teleport(id, anywhere()));
    } else if (choice == 4) {
      note(!!world.set_style(id, any_style()));
    } else if (choice <= 6) {
      note(!!world.set_half_width(id, any_size()));
    } else if (choice == 7) {
      const trail::Id twin = *world.load_player(*world.save_player(id));
      note(world, twin);
      *world.remove(id);
    } else if (world.obstacle_count() < 6) {
      Points line(1 + rng_.below(3));
      for (glm::vec2& point : line) point = anywhere();
      note(world, *world.add_obstacle(line, any_style()));
    }
  }

  glm::vec2 next_place(const trail::World& world, trail::Id id) {
    const std::size_t slot = *world.slot(id);
    if (slot >= headings_.size()) headings_.resize(slot + 1, glm::vec2(1, 0));
    glm::vec2& heading = headings_[slot];
    const glm::vec2 head = *world.head(id);
    if (rules_.scribbles && slot % 4 == 0) return moved(glm::vec2(1), rules_.speed, in_square(rng_, -1, 1));
    if (rules_.scribbles && slot % 4 == 1) return {head.x == 3 ? 4 : 3, 2};
    if (rules_.scribbles && slot % 4 == 2) {
      heading = turned(moved(heading, 0.7F, {-heading.y, heading.x}), rng_, 0);
      return moved({2, 4}, rules_.speed, heading);
    }
    if (one_in(20 * rules_.calm)) return anywhere();
    heading = turned(heading, rng_, 0.5F);
    for (glm::length_t axis = 0; axis < 2 && !world.wrap(); ++axis) {
      if (head[axis] < 0 ? heading[axis] < 0 : head[axis] > rules_.side && heading[axis] > 0)
        heading[axis] *= -1;
    }
    return moved(head, between(rng_, 0, rules_.speed), heading);
  }

  void move_heads(trail::World& world) {
    std::vector<trail::Move> moves;
    const bool is_break = one_in(10 * rules_.calm);
    for (const trail::Id id : world.ids()) {
      if (is_break || world.is_obstacle(id) || one_in(12)) continue;
      const glm::vec2 to = next_place(world, id);
      moves.push_back({id, to, !one_in(2 * rules_.calm)});
    }
    float dt = one_in(3) ? between(rng_, 0.001F, 0.05F) : 0.02F;
    if (one_in(3 * rules_.calm)) dt = 0;
    if (is_break && !rules_.scribbles) dt = between(rng_, 0, one_in(2) ? 60 : 1e6F);
    const playmath::Result<playmath::Span<const trail::Hit>> hits = world.step(moves, dt);
    note(!!hits);
    if (!hits) return;
    add_to_hash(hash_, *hits);
    hit_count_ += hits->size();
  }

  void note(const std::optional<trail::Contact>& contact) {
    note(contact.has_value());
    if (!contact) return;
    hash_.add(static_cast<std::uint64_t>(contact->owner));
    hash_.add(static_cast<std::uint64_t>(contact->kind));
    for (const float number : {contact->time, contact->distance, contact->behind_head}) hash_.add(number);
    hash_.add(contact->point);
    hash_.add(contact->normal);
  }

  void look_around(const trail::World& world) {
    const trail::Id id = any_id(world);
    const trail::Filter filter{one_in(2) ? id : trail::Id{}};
    const glm::vec2 from = anywhere();
    const glm::vec2 to = anywhere();
    note(world.sweep(from, to, one_in(2) ? 0 : any_size(), filter));
    note(world.nearest(from, one_in(2) ? 1e9F : rules_.largest, filter));
    if (!one_in(rules_.calm)) return;
    for (const trail::Id seen : world.ids_in({glm::min(from, to), glm::max(from, to)})) note(world, seen);
    hash_.add(*world.hash_of(id));
    hash_.add(*world.length(id));
    for (const glm::vec2 point : points_of(world, id)) hash_.add(point);
    std::vector<trail::RibbonVertex> strip(world.ribbon_size(id));
    *world.ribbon(id, strip);
    for (const trail::RibbonVertex& vertex : strip) {
      hash_.add(vertex.position);
      hash_.add(vertex.uv);
    }
  }

  MatchRules rules_;
  playmath::Rng rng_;
  Points headings_;  ///< By slot.
  support::GoldenHash hash_;
  std::size_t hit_count_ = 0;
};

struct Venue {
  const char* name;
  MatchRules rules;
  std::optional<playmath::Bounds> wrap;
  int ticks;

  trail::World world() const { return *trail::World::create({std::nullopt, wrap}); }
};

inline std::vector<Venue> venues() {
  return {
      {"plain", {}, std::nullopt, 500},
      {"wrapping", {}, playmath::Bounds{{0, 0}, {40.1F, 33.3F}}, 500},
      {"tiny torus", {5, 6, 6, 3}, playmath::Bounds{{-1, 0.5F}, {3, 3}}, 200},
      {"scribbles", {7, 0.8F, 900, 4, true, 0.8F}, std::nullopt, 2500},
      {"scribbles on a seam", {7, 0.8F, 900, 4, true, 0.8F}, playmath::Bounds{{0.1F, -3}, {9, 5.9F}}, 1500}};
}

}  // namespace scenes

#endif  // PLAYMATH_TESTS_TRAIL_MATCH_HPP
