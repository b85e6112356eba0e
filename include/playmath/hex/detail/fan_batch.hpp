#ifndef PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP
#define PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/mix.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/rng.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "fan.hpp"
#include "fan_sampling.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

// With 256-bit vectors, four points are made at once, one a lane. A batch draws a block of words and then
// places them: two short chains of dependent instructions overlap better than one long one. These are
// templates because WordQuad and DoubleQuad are defined only for such processors.
inline constexpr std::size_t block_size = 64;

/// The next words of the generator.
template <class Words>
void draw_block(Rng& rng, Words (&block)[block_size / 4]) noexcept {
  const auto state_after = [&](std::uint64_t draws) { return rng.state() + draws * golden_gamma; };
  Words states = Words::of(state_after(1), state_after(2), state_after(3), state_after(4));
  for (Words& words : block) {
    words = mix_lanes(states);
    states = states + Words::splat(4 * golden_gamma);
  }
  rng.discard(block_size);
}

/// `Fan::pick` and `point_of`, for each word.
template <class Doubles, class Words>
PLAYMATH_DETAIL_ALWAYS_INLINE void place_block(const Fan& fan, const Words (&block)[block_size / 4],
                                               glm::vec2* out) noexcept {
  struct Axis {
    Doubles apex;
    typename Doubles::Table high_steps, low_steps;
  };
  const auto axis = [&](std::size_t i) {
    const auto& [a, b, c, d] = fan.triangles;
    return Axis{Doubles::splat(fan.apex[i]),
                {a.high_step[i], b.high_step[i], c.high_step[i], d.high_step[i]},
                {a.low_step[i], b.low_step[i], c.low_step[i], d.low_step[i]}};
  };
  const Axis x = axis(0), y = axis(1);
  const std::int32_t starts[] = {fan.starts[0], fan.starts[1], fan.starts[2]};

  for (std::size_t i = 0; i < block_size / 4; ++i) {
    const auto triangles = count_reached(key_of_bytes(block[i], 0, 4, 1), starts);
    const Sorted<Doubles> weights = Doubles::sorted_halves(block[i], spare_weight_bits);
    const auto along = [&](const Axis& one) {
      return multiply_add(weights.low, one.low_steps[triangles],
                          multiply_add(weights.high, one.high_steps[triangles], one.apex));
    };
    store_float_pairs(along(x), along(y), reinterpret_cast<float*>(out + 4 * i));
  }
}

/// Fills as many whole blocks as fit, and returns the number of points in them.
template <class Words, class Doubles>
PLAYMATH_DETAIL_ALWAYS_INLINE std::size_t fill_blocks(const Fan& fan, Rng& rng,
                                                      Span<glm::vec2> out) noexcept {
  std::size_t done = 0;
  if constexpr (has_256_bit_vectors) {
    for (; out.size() - done >= block_size; done += block_size) {
      Words block[block_size / 4];
      draw_block(rng, block);
      place_block<Doubles>(fan, block, out.data() + done);
    }
  }
  return done;
}

/// With two lanes a vector multiply does not pay, so there the generator stays scalar and each point takes
/// one vector. Words are drawn some points ahead, which again cuts the chain of dependent instructions in
/// two.
inline void fill_with_points(const Fan& fan, Rng& rng, Span<glm::vec2> out) noexcept {
  constexpr std::size_t lead = 16;
  Rng local = rng;
  std::size_t done = fill_blocks<WordQuad, DoubleQuad>(fan, local, out);
  if (out.size() - done >= 2 * lead) {
    std::uint64_t words[lead];
    for (std::uint64_t& word : words) word = local();
    for (; out.size() - done >= 2 * lead; done += lead) {
      const auto place = [&](std::size_t i) {
        out[done + i] = point_of(fan, std::exchange(words[i], local()));
      };
      for (std::size_t i = 0; i < lead; i += 4) {
        place(i);
        place(i + 1);
        place(i + 2);
        place(i + 3);
      }
    }
    for (const std::uint64_t word : words) out[done++] = point_of(fan, word);
  }
  for (; done < out.size(); ++done) out[done] = point_of(fan, local());
  rng = local;
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_FAN_BATCH_HPP
