#ifndef PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP
#define PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP

#include "../version.hpp"
#include "strict.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// Keeps the point nearest to a query among the segments that it is offered.
class NearestPoint {
 public:
  /// Only what is nearer than `limit` counts. The default is beyond any distance between floats.
  explicit NearestPoint(Strict2 query, Strict limit = 1e100) noexcept
      : query_(query), squared_(limit * limit) {}

  Strict2 query() const noexcept { return query_; }
  bool found() const noexcept { return found_; }
  Strict2 point() const noexcept { return point_; }
  Strict distance() const noexcept { return square_root(squared_); }

  /// Whether something at this squared distance or more could still be nearer, allowing for rounding.
  bool is_within_reach(Strict squared) const noexcept { return squared <= squared_ * (1 + 0x1p-40); }

  /// Whether the segment from a to b, which may be one point, is the nearest so far.
  bool offer(Strict2 a, Strict2 b) noexcept {
    const Strict2 along = b - a;
    const Strict ahead = dot(query_ - a, along);
    const Strict whole = dot(along, along);
    const Strict2 candidate = ahead <= 0 ? a : ahead >= whole ? b : a + along * (ahead / whole);
    const Strict2 offset = query_ - candidate;
    const Strict squared = dot(offset, offset);
    // The difference of the two squared distances, in a form that keeps its sign for a distant query.
    if (found_ ? dot(candidate - point_, offset + (query_ - point_)) <= 0 : squared >= squared_) return false;
    point_ = candidate;
    squared_ = squared;
    found_ = true;
    return true;
  }

 private:
  Strict2 query_;
  Strict2 point_;
  Strict squared_;
  bool found_ = false;
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_NEAREST_POINT_HPP
