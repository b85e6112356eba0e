#ifndef PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP
#define PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/region_support.hpp"
#include "../../core/result.hpp"
#include "../../core/rng.hpp"
#include "../../core/version.hpp"
#include "disc_fill.hpp"
#include "disc_tree.hpp"
#include "neighborhood.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// Fills a region with points that each keep their own distance from all others. It grows from point to point
/// as DiscFill does, but takes the closest-spaced parts first: otherwise one point of a sparse part could
/// keep a small dense part beside it empty.
template <class Region, class DistanceAt>
class VariedFill {
 public:
  /// `too_many` is the error for more points than `limit`.
  VariedFill(const Region& region, const DistanceAt& distance_at, const KeepOut& keep_out, Rng& rng,
             std::size_t limit, const Error& too_many)
      : region_(region),
        distance_at_(distance_at),
        keep_out_(keep_out),
        rng_(rng),
        limit_(limit),
        too_many_(too_many),
        spacing_(float_spacing(region.bounds())),
        wheels_(1),
        tree_(region.bounds()) {}

  /// A point that the others keep their own distances from.
  void avoid(glm::vec2 point) {
    if (!is_within(point, 4 * largest_coordinate) || tree_.find_conflict({point, 1e-18F})) return;
    tree_.add({point, 0});
  }

  Result<Vector<glm::vec2>> run() {
    survey();
    grow();
    for (std::size_t misses = 0; misses < 128 + points_.size() / 4 && !error_;) {
      if (!start_from(disc_at(region_.sample(rng_)))) ++misses;
    }
    Landmarks::visit_all(
        region_, [&](Strict2 from, Strict2 to) { start_along(from, to); }, 0);
    if (error_) return *error_;
    return std::move(points_);
  }

 private:
  using Disc = DiscTree::Disc;

  /// A point that waits for its turn: to be placed if it still has room, and then to try its neighbors.
  struct Turn {
    std::uint64_t order;  ///< Its distance to half an octave, then random bits, then a serial number.
    Disc disc;
    bool is_placed;

    friend bool operator<(const Turn& a, const Turn& b) noexcept { return a.order > b.order; }
  };

  static std::uint32_t grade_of(const Disc& disc) noexcept { return bits_of(disc.distance) >> 22U; }

  /// Nothing for a point that is not allowed.
  std::optional<Disc> disc_at(glm::vec2 point) {
    if (error_ || !is_within(point, largest_coordinate) || !region_.contains(point)) return std::nullopt;
    if (!keep_out_.grid.empty() && !is_clear(keep_out_.grid, point, keep_out_.squared)) return std::nullopt;
    const auto distance = static_cast<float>(distance_at_(point));
    if (const Result<void> valid = validate_distance(distance); !valid) error_ = valid.error();
    return error_ ? std::nullopt : std::optional<Disc>({point, distance});
  }

  void wait(const Disc& disc, bool is_placed) {
    turns_.push_back(
        {std::uint64_t{grade_of(disc)} << 54U | rng_() >> 42U << 32U | serial_++, disc, is_placed});
    std::push_heap(turns_.begin(), turns_.end());
  }

  void place(const Disc& disc) {
    tree_.add(disc);
    points_.push_back(disc.center);
    if (points_.size() > limit_) error_ = too_many_;
  }

  /// Samples the region, to refuse too many points before they are made and to find its dense parts. The
  /// samples go last in their grades, since many starts at once would leave gaps between their patches.
  void survey() {
    constexpr int samples = 1024;
    Strict density = 0;
    for (int i = 0; i < samples; ++i) {
      const std::optional<Disc> disc = disc_at(region_.sample(rng_));
      if (!disc) continue;
      density = density + 1 / (Strict(disc->distance) * disc->distance);
      turns_.push_back({(std::uint64_t{grade_of(*disc) + 1} << 54U) - (std::uint64_t{1} << 32U) + serial_++,
                        *disc, false});
    }
    std::make_heap(turns_.begin(), turns_.end());
    if (!error_ && density / samples * region_.area() > static_cast<double>(limit_)) error_ = too_many_;
  }

  void grow() {
    while (!turns_.empty() && !error_) {
      std::pop_heap(turns_.begin(), turns_.end());
      const Turn turn = turns_.back();
      turns_.pop_back();
      if (!turn.is_placed && tree_.find_conflict(turn.disc)) continue;
      if (!turn.is_placed) place(turn.disc);
      grow_around(turn.disc);
    }
  }

  void grow_around(const Disc& hub) {
    const auto bits = static_cast<std::uint32_t>(rng_() >> 32U);
    const Wheel spokes = wheels_.about({0, 0}, bits);
    // What is in the way of one spoke is mostly in the way of the next, and a first look at it needs no
    // distance.
    Disc blocker = hub;
    for (std::size_t i = 0; i < spoke_count; ++i) {
      const std::size_t spoke = (i + (bits >> 28U)) % spoke_count;
      const auto tip_at = [&](float distance) {
        const Strict reach = Strict(distance) * (1 + 0x1p-10) + spacing_ * 0.75;
        return (Strict2(hub.center) + Strict2(spokes.x[spoke], spokes.y[spoke]) * reach).to_vec2();
      };
      if (DiscTree::conflict({tip_at(hub.distance), 0}, blocker)) continue;
      std::optional<Disc> disc = disc_at(tip_at(hub.distance));
      // Toward a sparser part, the new point's own distance is the one that counts.
      for (int tries = 0; tries < 3 && disc && DiscTree::conflict(*disc, hub); ++tries)
        disc = disc_at(tip_at(disc->distance));
      if (!disc) continue;
      if (const std::optional<Disc> other = tree_.find_conflict(*disc)) {
        blocker = *other;
        continue;
      }
      const bool is_due = grade_of(*disc) <= grade_of(hub);
      if (is_due) place(blocker = *disc);
      wait(*disc, is_due);
    }
  }

  bool start_from(const std::optional<Disc>& disc) {
    if (!disc || tree_.find_conflict(*disc)) return false;
    wait(*disc, false);
    grow();
    return true;
  }

  /// Looks for room at the middle of a piece of the outline, and then in its halves, down to half a distance.
  void start_along(Strict2 from, Strict2 to) {
    const Strict2 middle = (from + to) * 0.5;
    const std::optional<glm::vec2> point = round_into(region_, middle);
    const std::optional<Disc> disc = point ? disc_at(*point) : std::nullopt;
    start_from(disc);
    if (!disc || length(to - from) <= (std::max)(Strict(disc->distance), spacing_ * 4)) return;
    start_along(from, middle);
    start_along(middle, to);
  }

  const Region& region_;
  const DistanceAt& distance_at_;
  const KeepOut& keep_out_;
  Rng& rng_;
  std::size_t limit_;
  Error too_many_;
  Strict spacing_;
  Wheels wheels_;
  DiscTree tree_;
  Vector<Turn> turns_;  ///< A heap.
  Vector<glm::vec2> points_;
  std::uint32_t serial_ = 0;
  std::optional<Error> error_;
};

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_VARIED_FILL_HPP
