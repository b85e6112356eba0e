#ifndef PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP
#define PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <utility>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/detail/sine_cosine.hpp"
#include "../../core/version.hpp"
#include "distance.hpp"
#include "point_grid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

// Floats on vector instructions only rule out what is clearly too near or too far. Strict arithmetic decides
// the rest, so the points do not depend on the instruction set.

inline constexpr std::size_t spoke_count = 16;

/// Evenly spaced offsets at which a point's neighbors are tried.
struct Wheel {
  float x[spoke_count];
  float y[spoke_count];
};

/// The same wheel at several turns, so that no direction is favoured.
class Wheels {
 public:
  static constexpr std::size_t turns = 16;
  static constexpr double longest_stretch = 10.0 / 128;

  explicit Wheels(Strict radius) noexcept {
    const Strict2 step = cosine_and_sine(full_turn / (turns * spoke_count));
    Strict2 offset(radius / 128, 0);
    for (std::size_t i = 0; i < turns * spoke_count; ++i, offset = rotated(offset, step)) {
      wheels_[i % turns].x[i / turns] = to_16_bits(offset.x);
      wheels_[i % turns].y[i / turns] = to_16_bits(offset.y);
    }
  }

  /// The spokes about a hub, turned and stretched by eight random bits. Their uneven lengths keep the points
  /// from forming crystals.
  Wheel about(glm::vec2 hub, std::uint32_t bits) const noexcept {
    // In 128ths, and twice over so that any 16 in a row hold them all.
    static constexpr float stretches[2 * spoke_count] = {
        128, 135, 131, 137, 133, 129, 134, 138, 131, 129, 136, 133, 130, 137, 132, 135,
        128, 135, 131, 137, 133, 129, 134, 138, 131, 129, 136, 133, 130, 137, 132, 135};
    const Wheel& wheel = wheels_[bits % turns];
    const float* stretch = stretches + bits / turns % spoke_count;
    Wheel spokes;
    for (std::size_t i = 0; i < spoke_count; ++i) {
      spokes.x[i] = hub.x + wheel.x[i] * stretch[i];
      spokes.y[i] = hub.y + wheel.y[i] * stretch[i];
    }
    return spokes;
  }

 private:
  /// Times a stretch of 8 bits it is exact, so FMA changes nothing.
  static float to_16_bits(Strict value) noexcept {
    return bit_cast<float>(bit_cast<std::uint32_t>(value.to_float()) & 0xFFFFFF00U);
  }

  Wheel wheels_[turns];
};

inline namespace PLAYMATH_DETAIL_SIMD {

template <class Step, std::size_t... Vectors>
PLAYMATH_DETAIL_ALWAYS_INLINE void unrolled(const Step& step,
                                            std::index_sequence<Vectors...> /*all*/) noexcept {
  (step(Vectors, Vectors * Wide::lanes), ...);
}

/// Calls step(index of the vector, index of its first float) over `Count` floats. g++ leaves even a loop of
/// two rolled at -O2, which keeps the vectors out of registers.
template <std::size_t Count, class Step>
PLAYMATH_DETAIL_ALWAYS_INLINE void for_each_vector(const Step& step) noexcept {
  unrolled(step, std::make_index_sequence<Count / Wide::lanes>());
}

PLAYMATH_DETAIL_ALWAYS_INLINE Wide squared_distances(const float* x, const float* y,
                                                     glm::vec2 point) noexcept {
  const Wide across = Wide::load(x) - Wide::splat(point.x);
  const Wide up = Wide::load(y) - Wide::splat(point.y);
  return across * across + up * up;
}

/// A bit for each point of the bucket that is within a squared distance of `center`.
PLAYMATH_DETAIL_ALWAYS_INLINE unsigned flags_within(const PointGrid::Bucket& bucket, glm::vec2 center,
                                                    float squared) noexcept {
  unsigned flags = 0;
  for_each_vector<PointGrid::bucket_size>([&](std::size_t /*vector*/, std::size_t i) {
    flags |= lane_flags(squared_distances(bucket.x + i, bucket.y + i, center) <= Wide::splat(squared)) << i;
  });
  return flags;
}

/// The same for several buckets, a byte each.
template <std::size_t... Indices>
PLAYMATH_DETAIL_ALWAYS_INLINE std::uint64_t flags_within(const PointGrid::Bucket* const* buckets,
                                                         glm::vec2 center, float squared,
                                                         std::index_sequence<Indices...> /*all*/) noexcept {
  static_assert(PointGrid::bucket_size == 8);
  return ((std::uint64_t{flags_within(*buckets[Indices], center, squared)} << 8 * Indices) | ...);
}

/// Whether no point of the grid is nearer than a distance, given squared.
inline bool is_clear(const PointGrid& grid, glm::vec2 point, Strict squared) noexcept {
  const float generous = (squared * 1.001).to_float();
  const auto is_clear_of = [&](const PointGrid::Bucket& bucket) {
    for (unsigned flags = flags_within(bucket, point, generous); flags != 0; flags &= flags - 1) {
      const unsigned slot = lowest_bit(flags);
      if (squared_distance(point, {bucket.x[slot], bucket.y[slot]}) < squared) return false;
    }
    return true;
  };
  const PointGrid::Block block = grid.block_at(point);
  // Where the region is full, the point's own cell all but always decides.
  if (flags_within(*block[0], point, (squared * 0.999).to_float()) != 0) return false;
  for (const PointGrid::Bucket* bucket : block) {
    if (!is_clear_of(*bucket)) return false;
  }
  return grid.all_older(block, is_clear_of);
}

/// The spokes of a wheel about one point, and which of them the points around it leave open.
class Neighborhood {
 public:
  /// A spoke is open if its squared distance from every point is at least `squared`. The spokes must outlive
  /// it.
  Neighborhood(glm::vec2 hub, const Wheel& spokes, Strict squared) noexcept
      : hub_(hub),
        squared_(squared),
        surely_near_((squared * 0.9999).to_float()),
        maybe_near_((squared * 1.0001).to_float()) {
    for (Wide& nearest : nearest_) nearest = Wide::splat(1e37F);
    // Fast-math must measure from the rounded sums, which it cannot skip if it cannot see where they are.
    const Wheel* const volatile hidden = &spokes;
    rounded_ = hidden;
  }

  /// Takes in every point of the grid within `reach` of the hub.
  void avoid_all(const PointGrid& grid, Strict reach) noexcept {
    const float generous = (reach * reach * 1.001).to_float();
    const PointGrid::Block block = grid.block_at(hub_);
    // One loop over the points of eight buckets mispredicts its end once, not eight times.
    const std::uint64_t others =
        flags_within(block.data() + 1, hub_, generous, std::make_index_sequence<8>());
    avoid_flagged(block.data(), flags_within(*block[0], hub_, generous));
    avoid_flagged(block.data() + 1, others);
    grid.all_older(block, [&](const PointGrid::Bucket& bucket) {
      const PointGrid::Bucket* const older = &bucket;
      avoid_flagged(&older, flags_within(bucket, hub_, generous));
      return true;
    });
  }

  /// Offers take(point) each open spoke, going once round from spoke `first`. One for which that returns true
  /// is a point from then on, and must be in the grid.
  template <class Take>
  void take_open_spokes(unsigned first, const PointGrid& grid, const Take& take) {
    for (unsigned untried = spokes_beyond(surely_near_); untried != 0;) {
      const unsigned spoke = (lowest_bit((untried | untried << spoke_count) >> first) + first) % spoke_count;
      untried &= ~(1U << spoke);
      const glm::vec2 point(rounded_->x[spoke], rounded_->y[spoke]);
      const bool is_open = nearest_to(spoke) > maybe_near_ || is_clear(grid, point, squared_);
      if (!is_open || !take(point)) continue;
      lower(nearest_, point);
      untried &= spokes_beyond(surely_near_);
    }
  }

 private:
  using Distances = std::array<Wide, spoke_count / Wide::lanes>;

  PLAYMATH_DETAIL_ALWAYS_INLINE void lower(Distances& nearest, glm::vec2 point) const noexcept {
    for_each_vector<spoke_count>([&](std::size_t vector, std::size_t i) {
      nearest[vector] = lesser(nearest[vector], squared_distances(rounded_->x + i, rounded_->y + i, point));
    });
  }

  float nearest_to(unsigned spoke) const noexcept {
    float squared = 0;
    std::memcpy(&squared, reinterpret_cast<const char*>(nearest_.data()) + spoke * sizeof squared,
                sizeof squared);
    return squared;
  }

  /// A bit for each spoke that has no point within this squared distance.
  PLAYMATH_DETAIL_ALWAYS_INLINE unsigned spokes_beyond(float squared) const noexcept {
    unsigned flags = 0;
    for_each_vector<spoke_count>([&](std::size_t vector, std::size_t i) {
      flags |= lane_flags(Wide::splat(squared) < nearest_[vector]) << i;
    });
    return flags;
  }

  /// `flags` has a bit for each slot of these buckets.
  PLAYMATH_DETAIL_ALWAYS_INLINE void avoid_flagged(const PointGrid::Bucket* const* buckets,
                                                   std::uint64_t flags) noexcept {
    Distances nearest = nearest_;
    for (; flags != 0; flags &= flags - 1) {
      const unsigned bit = lowest_bit(flags);
      const PointGrid::Bucket& bucket = *buckets[bit / PointGrid::bucket_size];
      lower(nearest, {bucket.x[bit % PointGrid::bucket_size], bucket.y[bit % PointGrid::bucket_size]});
    }
    nearest_ = nearest;
  }

  glm::vec2 hub_;
  Strict squared_;
  float surely_near_, maybe_near_;
  const Wheel* rounded_;
  Distances nearest_;  ///< From each spoke to any point, squared.
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_NEIGHBORHOOD_HPP
