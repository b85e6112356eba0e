#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_SETUP_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_SETUP_HPP

#include <cstdint>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <playmath/territory.hpp>
#include <playmath/trail.hpp>

namespace land_grab {

namespace hex = playmath::hex;
namespace spawn = playmath::spawn;
namespace territory = playmath::territory;
namespace trail = playmath::trail;
using playmath::Bounds;
using playmath::Result;
using playmath::Span;

inline constexpr std::uint32_t ticks_per_second = 60;
inline constexpr float seconds_per_tick = 1.0F / ticks_per_second;
inline constexpr float stride = 0.25F;  ///< How far a head goes in a tick.
inline constexpr float half_width = 0.6F;
inline constexpr float head_radius = 0.9F;
/// A corner of the arena can turn a head by 150 degrees, which with the default grace would cut its own
/// trail. The tightest circle that a player can steer is twice as long as this.
inline constexpr float self_grace = 8;
inline constexpr trail::Style player_style{half_width, head_radius, self_grace};
inline constexpr float home_radius = 5;
inline constexpr std::uint32_t max_seats = 10000;
inline constexpr std::uint32_t max_rocks = 9999;

/// A place at the game, from 0. A bot or a person lives one life after another in it.
using Seat = std::uint32_t;

/// What is fixed before a round starts.
struct Setup {
  std::uint32_t seats = 15;
  std::uint64_t seed = 1;
  std::uint32_t ticks = 3 * 60 * ticks_per_second;
  std::uint32_t rocks = 0;  ///< At most: only as many as fit.
  bool zone = false;        ///< Whether the walls close in.

  bool is_valid() const { return seats > 0 && seats <= max_seats && ticks > 0 && rocks <= max_rocks; }

  /// Each life has an owner number of its own. They repeat only where 32 bits would overflow.
  territory::Owner owner_of(Seat seat, std::uint32_t life) const {
    return 1 + seat + seats * (life % 400000);
  }
  /// Not for nobody.
  Seat seat_of(territory::Owner owner) const { return (owner - 1) % seats; }

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.seats, self.seed, self.ticks, self.rocks, self.zone);
  }
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_SETUP_HPP
