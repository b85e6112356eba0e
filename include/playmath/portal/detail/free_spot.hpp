#ifndef PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP
#define PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <initializer_list>
#include <optional>

#include "../portal.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

/// Finds the spot nearest the origin at which a shape overlaps none of a set of edges. Coordinates are scaled
/// so that the shape is the square from -1 to 1, or the unit circle.
///
/// An edge bars the shape's center from the edge swollen by the shape (their Minkowski sum): a hexagon or a
/// capsule. Unless the origin is free, the nearest free spot is on the border of one of these. So the search
/// takes each straight piece of a border, and walks both ways from its point nearest the origin, jumping over
/// whatever bars the way. A capsule's round ends are followed along tangents.
class FreeSpotSearch {
 public:
  static constexpr std::size_t capacity = 512;

  /// Tangents to a whole circle. Their corners stand 0.12% of the radius off it.
  static constexpr int circle_sides = 64;

  /// The next of `circle_sides` directions, counter-clockwise.
  static glm::dvec2 next_direction(const glm::dvec2& from) noexcept {
    return {from.x * step_cosine - from.y * step_sine, from.x * step_sine + from.y * step_cosine};
  }

  /// Half the length of a tangent: tan(pi / circle_sides).
  static constexpr double half_tangent = 0.049126849769467254;

  /// `reach` scales coordinates back to the world, where distances are measured; none beyond `radius` count.
  /// An overlap of less than `tolerance` is put down to rounding.
  FreeSpotSearch(Shape shape, const glm::dvec2& reach, double radius, double tolerance) noexcept
      : is_round_(shape == Shape::ellipse),
        reach_(reach),
        range_(radius / reach + 1.0),
        tolerance_(tolerance),
        best_squared_(radius * radius * (1 + 1e-12)) {}

  /// Whether anything in a box can touch the shape.
  bool is_in_range(const glm::dvec2& lower, const glm::dvec2& upper) const noexcept {
    return lower.x <= range_.x && lower.y <= range_.y && upper.x >= -range_.x && upper.y >= -range_.y;
  }

  /// Give a ring's edges in order. A side that is known to be solid is not searched.
  /// False if the edge is in range and there is no room for it.
  bool add_edge(const glm::dvec2& from, const glm::dvec2& to, bool is_solid_on_left) noexcept {
    if (!is_in_range((glm::min)(from, to), (glm::max)(from, to))) return true;
    const double length = glm::distance(from, to);
    if (!is_positive(length)) return true;
    if (count_ == capacity) return false;
    edges_[count_++] = {{from, (to - from) / length, length}, is_solid_on_left};
    return true;
  }

  /// Edges do not say which side of them is allowed, so `is_allowed(spot)` does.
  template <class IsAllowed>
  std::optional<glm::dvec2> run(const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 origin(0);
    if (overlapped_edge(origin) == nullptr && is_allowed(origin)) return origin;
    for (std::size_t index = 0; index < count_; ++index) try_sides(edges_[index], is_allowed);
    for (std::size_t index = 0; index < count_; ++index) try_corner(index, is_allowed);
    return best_;
  }

 private:
  static constexpr double step_cosine = 0.9951847266721969;
  static constexpr double step_sine = 0.0980171403295606;

  struct Segment {
    glm::dvec2 from, along;  ///< `along` has unit length.
    double length;

    glm::dvec2 at(double distance) const noexcept { return from + along * distance; }
    glm::dvec2 normal() const noexcept { return {-along.y, along.x}; }
  };

  struct Edge : Segment {
    bool is_solid_on_left;
  };

  /// The distances along a line at which it is inside every slab given so far.
  struct Interval {
    double first = -1e300, last = 1e300;

    void keep(double value, double rate, double lower, double upper) noexcept {
      if (std::abs(rate) < 1e-12) {
        if (value < lower || value > upper) last = -1e300;
        return;
      }
      const double a = (lower - value) / rate, b = (upper - value) / rate;
      first = (std::max)(first, (std::min)(a, b));
      last = (std::min)(last, (std::max)(a, b));
    }
  };

  double half_side() const noexcept { return is_round_ ? half_tangent : 1; }

  /// How far the shape reaches along a unit direction.
  double extent(const glm::dvec2& direction) const noexcept {
    return is_round_ ? 1 : std::abs(direction.x) + std::abs(direction.y);
  }

  template <class IsAllowed>
  void try_sides(const Edge& edge, const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 normal = edge.normal();
    const glm::dvec2 contact = is_round_ ? normal : glm::dvec2(normal.x < 0 ? -1 : 1, normal.y < 0 ? -1 : 1);
    for (const double side : {1.0, -1.0}) {
      if (side > 0 && edge.is_solid_on_left) continue;
      try_piece({edge.at(-half_side()) + contact * side, edge.along, edge.length + 2 * half_side()},
                is_allowed);
    }
  }

  /// The shape's sides about the end of an edge, but for those that the two edges there cover.
  template <class IsAllowed>
  void try_corner(std::size_t index, const IsAllowed& is_allowed) noexcept {
    const Edge& edge = edges_[index];
    const Segment& next = edges_[(index + 1) % count_];
    const glm::dvec2 corner = edge.at(edge.length);
    const glm::dvec2 gap = (glm::max)(glm::abs(corner) - 1.01, 0.0) * reach_;
    if (glm::dot(gap, gap) > best_squared_) return;
    const bool is_joined = glm::distance(next.from, corner) <= tolerance_;
    const double slack = is_round_ ? step_sine : 1e-9;
    glm::dvec2 outward(1, 0);
    for (int side = 0; side < (is_round_ ? circle_sides : 4); ++side) {
      const glm::dvec2 along(-outward.y, outward.x);
      const bool is_covered = glm::dot(outward, edge.along) < -slack ||
                              (is_joined && glm::dot(outward, next.along) > slack) ||
                              (is_joined && edge.is_solid_on_left && glm::dot(outward, edge.normal()) > 0 &&
                               glm::dot(outward, next.normal()) > 0);
      if (!is_covered) {
        try_piece({corner + outward - along * half_side(), along, 2 * half_side()}, is_allowed);
      }
      outward = is_round_ ? next_direction(outward) : along;
    }
  }

  template <class IsAllowed>
  void try_piece(const Segment& piece, const IsAllowed& is_allowed) noexcept {
    const glm::dvec2 pace = piece.along * reach_;
    const double nearest =
        std::clamp(-glm::dot(piece.from * reach_, pace) / glm::dot(pace, pace), 0.0, piece.length);
    walk({piece.at(nearest), piece.along, piece.length - nearest}, is_allowed);
    walk({piece.at(nearest), -piece.along, nearest}, is_allowed);
  }

  /// Keeps the first free and allowed spot on the way, if it is the nearest yet.
  template <class IsAllowed>
  void walk(const Segment& way, const IsAllowed& is_allowed) noexcept {
    for (double gone = 0; gone <= way.length;) {
      const glm::dvec2 spot = way.at(gone);
      const double squared = glm::dot(spot * reach_, spot * reach_);
      if (squared >= best_squared_) return;
      std::optional<double> next;
      if (const Segment* edge = overlapped_edge(spot)) {
        next = last_touch(*edge, way);
      } else if (is_allowed(spot)) {
        best_ = spot;
        best_squared_ = squared;
      } else {
        next = next_edge_passed(way, gone);
      }
      if (!next || !(*next > gone)) return;
      gone = *next;
    }
  }

  /// Starts from the edge last found, which most often bars the next spot too.
  const Segment* overlapped_edge(const glm::dvec2& spot) noexcept {
    for (std::size_t tried = 0; tried < count_; ++tried) {
      if (overlaps(edges_[recent_], spot)) return &edges_[recent_];
      if (++recent_ == count_) recent_ = 0;
    }
    return nullptr;
  }

  bool overlaps(const Segment& edge, const glm::dvec2& spot) const noexcept {
    const double size = 1 - tolerance_;
    const glm::dvec2 offset = spot - edge.from;
    if (std::abs(glm::dot(offset, edge.normal())) >= size * extent(edge.normal())) return false;
    if (is_round_) {
      const glm::dvec2 gap = offset - edge.along * std::clamp(glm::dot(offset, edge.along), 0.0, edge.length);
      return glm::dot(gap, gap) < size * size;
    }
    const glm::dvec2 half = edge.along * (edge.length / 2);
    const glm::dvec2 gap = glm::abs(offset - half) - glm::abs(half);
    return gap.x < size && gap.y < size;
  }

  /// How far along the way's endless line the shape last touches the edge, if it ever does.
  std::optional<double> last_touch(const Segment& edge, const Segment& way) const noexcept {
    const glm::dvec2 offset = way.from - edge.from, span = edge.along * edge.length, normal = edge.normal();
    Interval inside;
    inside.keep(glm::dot(offset, normal), glm::dot(way.along, normal), -extent(normal), extent(normal));
    if (is_round_) {
      inside.keep(glm::dot(offset, edge.along), glm::dot(way.along, edge.along), 0, edge.length);
    } else {
      inside.keep(offset.x, way.along.x, (std::min)(span.x, 0.0) - 1, (std::max)(span.x, 0.0) + 1);
      inside.keep(offset.y, way.along.y, (std::min)(span.y, 0.0) - 1, (std::max)(span.y, 0.0) + 1);
    }
    std::optional<double> last;
    if (inside.first < inside.last) last = inside.last;
    if (!is_round_) return last;
    for (const glm::dvec2& from_end : {offset, offset - span}) {
      const double aside = glm::dot(from_end, way.normal());
      if (std::abs(aside) >= 1) continue;
      const double leaves = std::sqrt(1 - aside * aside) - glm::dot(from_end, way.along);
      last = (std::max)(last.value_or(leaves), leaves);
    }
    return last;
  }

  /// From a spot on the wrong side, the shape must pass over an edge to reach the right one.
  std::optional<double> next_edge_passed(const Segment& way, double gone) const noexcept {
    std::optional<double> next;
    for (std::size_t index = 0; index < count_; ++index) {
      const Edge& edge = edges_[index];
      const double from = glm::dot(edge.from - way.from, way.along),
                   span = glm::dot(edge.along, way.along) * edge.length;
      // The shape last touches an edge no sooner than this, which saves most of the exact tests.
      if (from + (std::min)(span, 0.0) - extent(way.along) > next.value_or(way.length)) continue;
      const std::optional<double> last = last_touch(edge, way);
      if (last && *last > gone) next = (std::min)(next.value_or(*last), *last);
    }
    return next;
  }

  bool is_round_;
  glm::dvec2 reach_, range_;
  double tolerance_;
  double best_squared_;
  std::optional<glm::dvec2> best_;
  std::size_t count_ = 0;
  std::size_t recent_ = 0;
  Edge edges_[capacity];
};

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_FREE_SPOT_HPP
