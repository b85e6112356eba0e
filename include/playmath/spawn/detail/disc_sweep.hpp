#ifndef PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP
#define PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP

#include <algorithm>
#include <optional>

#include "../../core/detail/strict.hpp"
#include "../../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

using namespace playmath::detail;

/// Finds when a disc that moves in a straight line first touches one of some walls. A wall that it already
/// touches stops it only if it moves toward that.
class DiscSweep {
 public:
  /// Only what it touches before `time` counts.
  DiscSweep(Strict2 from, Strict2 path, Strict radius, Strict time) noexcept
      : from_(from), path_(path), radius_(radius), time_(time) {}

  Strict time() const noexcept { return time_; }
  /// From the center toward what it touches then, of any length.
  std::optional<Strict2> contact() const noexcept { return contact_; }

  void add_wall(Strict2 a, Strict2 b) noexcept {
    const Strict2 along = b - a;
    const Strict2 toward = cross(along, a - from_) < 0 ? right_of(along) : right_of(along) * -1;
    const Strict approach = dot(path_, toward);
    if (approach > 0) {
      const Strict room = (std::max)(dot(a - from_, toward) - radius_ * length(along), Strict(0));
      if (room >= time_ * approach) return;
      const Strict time = room / approach;
      const Strict foot = dot(from_ + path_ * time - a, along);
      if (foot >= 0 && foot <= dot(along, along)) return touch(time, toward);
    }
    add_corner(a);
    add_corner(b);
  }

 private:
  void touch(Strict time, Strict2 toward) noexcept {
    time_ = time;
    contact_ = toward;
  }

  /// The smaller root of a quadratic, in a form that stays exact for a short way to go.
  void add_corner(Strict2 corner) noexcept {
    const Strict2 offset = corner - from_;
    const Strict approach = dot(offset, path_);
    const Strict aside = cross(offset, path_);
    const Strict discriminant = radius_ * radius_ * dot(path_, path_) - aside * aside;
    if (approach <= 0 || discriminant <= 0) return;
    const Strict room = (std::max)(dot(offset, offset) - radius_ * radius_, Strict(0));
    const Strict time = room / (approach + square_root(discriminant));
    if (time < time_) touch(time, offset - path_ * time);
  }

  Strict2 from_, path_;
  Strict radius_, time_;
  std::optional<Strict2> contact_;
};

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_DISC_SWEEP_HPP
