#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CHECK_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CHECK_HPP

#include <array>
#include <cstdint>
#include <glm/common.hpp>

#include "../scene.hpp"

namespace land_grab {

/// A digest of what a client should have: all its players, and the owners of some points of its view. Each
/// end fills it in from its own World and Map, and not from the bytes that were sent.
struct Check {
  static constexpr std::size_t probe_count = 64;

  glm::vec2 camera{0, 0};
  std::uint64_t probes_used = 0;  ///< A bit for each probe.
  std::uint32_t players_on_screen = 0;
  std::uint32_t players_lacking = 0;  ///< Those of them that have not fully arrived.
  std::uint64_t players = 0;
  std::uint64_t land = 0;

  /// Other points on each tick. They lie midway between whole numbers, and so clear of the tiles' edges.
  std::array<glm::vec2, probe_count> probes(std::uint32_t tick) const {
    const Bounds view = view_around(glm::floor(camera));
    const glm::vec2 size = view.upper - view.lower;
    playmath::Rng rng(tick);
    std::array<glm::vec2, probe_count> points{};
    for (glm::vec2& point : points) {
      point.x = view.lower.x + 0.5F + static_cast<float>(rng.below(static_cast<std::uint32_t>(size.x)));
      point.y = view.lower.y + 0.5F + static_cast<float>(rng.below(static_cast<std::uint32_t>(size.y)));
    }
    return points;
  }

  /// Call it by rising owner.
  void add_player(const trail::World& trails, const Player& player) {
    players = playmath::Rng(players + player.owner)() ^ *trails.hash_of(player.id);
  }

  void add_land(const territory::Map& map, std::uint32_t tick) {
    const auto points = probes(tick);
    for (std::size_t i = 0; i < probe_count; ++i) {
      if ((probes_used >> i & 1U) == 0) continue;
      land =
          playmath::Rng(land + (map.contains(points[i]) ? 1 + std::uint64_t{map.owner_at(points[i])} : 0))();
    }
  }

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.camera, self.probes_used, self.players_on_screen, self.players_lacking, self.players,
            self.land);
  }
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_ONLINE_CHECK_HPP
