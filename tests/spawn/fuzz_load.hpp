#ifndef PLAYMATH_TESTS_SPAWN_FUZZ_LOAD_HPP
#define PLAYMATH_TESTS_SPAWN_FUZZ_LOAD_HPP

#include <cmath>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>

#include "tests/support/saves.hpp"

namespace support {

/// The regions that the sample saves were made in.
inline playmath::spawn::Polygon saved_yard() {
  return *playmath::spawn::Polygon::from_points(
      {{0, 0}, {20, 0}, {20, 20}, {14, 20}, {14, 6}, {6, 6}, {6, 20}, {0, 20}});
}
inline playmath::hex::TileSet saved_moat() {
  return *playmath::hex::TileSet::create({}, *playmath::hex::ring({0, 0}, 3));
}

/// Whether each call either fails and changes nothing, or leaves a wanderer that fits the region and loads
/// again.
template <class Region>
bool plays_on(playmath::spawn::Wanderer wanderer, const Region& region) {
  for (int call = 0; call < 4; ++call) {
    const Bytes before = wanderer.save();
    // A few units at a time, since a step may take up to max_arrivals_per_step legs.
    const float dt = wanderer.speed() > 1 ? 3 / wanderer.speed() : 3;
    const bool moved =
        static_cast<bool>(call == 2 ? wanderer.push(region, {0.7F, -0.4F}) : wanderer.step(region, dt));
    const Bytes after = wanderer.save();
    if (moved ? !region.holds_disc(wanderer.position(), wanderer.margin()) : after != before) return false;
    if (!playmath::spawn::Wanderer::load(after)) return false;
  }
  return true;
}

enum class WandererLoad { refused, sound, unsound };

/// Seals any body with a right checksum and loads it. What loads must save to the same bytes, and play on.
inline WandererLoad fuzz_wanderer(playmath::Span<const std::byte> body) {
  static const playmath::spawn::Polygon yard = saved_yard();
  static const playmath::hex::TileSet moat = saved_moat();
  const Bytes bytes = sealed(5, body);
  const playmath::Result<playmath::spawn::Wanderer> loaded = playmath::spawn::Wanderer::load(bytes);
  if (!loaded)
    return loaded.error().code == playmath::ErrorCode::corrupt ? WandererLoad::refused
                                                               : WandererLoad::unsound;
  const bool is_sound = loaded->save() == bytes &&
                        std::abs(std::hypot(loaded->heading().x, loaded->heading().y) - 1) < 1e-5F &&
                        plays_on(*loaded, yard) && plays_on(*loaded, moat);
  return is_sound ? WandererLoad::sound : WandererLoad::unsound;
}

}  // namespace support

#endif  // PLAYMATH_TESTS_SPAWN_FUZZ_LOAD_HPP
