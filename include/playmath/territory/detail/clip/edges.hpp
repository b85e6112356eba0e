#ifndef PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP
#define PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP

// Borders outside a map: as loose edges, and as a plain list of chains.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../../core/span.hpp"
#include "../geometry/box.hpp"
#include "../geometry/polyline.hpp"
#include "../state/chain.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// The labels on the left and on the right.
using Sides = std::pair<Label, Label>;

struct Edge {
  Point from;
  Point to;
  Sides sides;

  Edge reversed() const noexcept { return {to, from, {sides.second, sides.first}}; }
  /// With the lesser label on its left, as a chain runs.
  Edge upright() const noexcept { return sides.first < sides.second ? *this : reversed(); }

  friend bool operator<(const Edge& a, const Edge& b) noexcept {
    return a.from != b.from ? a.from < b.from : a.to < b.to;
  }
};

struct ChainList {
  Polylines lines;
  Vector<Sides> sides;

  std::size_t size() const noexcept { return sides.size(); }

  /// Turns the chain upright. One with the same label on both sides is no border, and is left out.
  void add(Span<const Point> points, Sides labels) {
    if (labels.first == labels.second) return;
    const Half half = labels.first < labels.second ? 0 : 1;
    lines.start();
    lines.points.push_back(along(points, half));
    append_onward(points, half, lines.points);
    sides.emplace_back((std::min)(labels.first, labels.second), (std::max)(labels.first, labels.second));
  }
  void add(const Edge& edge) { add({edge.from, edge.to}, edge.sides); }

  void append_edges_to(Vector<Edge>& edges) const {
    for (std::size_t chain = 0; chain < size(); ++chain) {
      const Span<const Point> points = lines[chain];
      for (std::size_t i = 1; i < points.size(); ++i)
        edges.push_back({points[i - 1], points[i], sides[chain]});
    }
  }

  void clear() noexcept {
    lines.clear();
    sides.clear();
  }
};

/// Calls visit(part) for parts of a polyline that are short enough to be a map's chains.
template <class Visit>
void for_each_storable_part(Span<const Point> points, Visit&& visit) {
  for (std::size_t first = 0; first + 1 < points.size(); first += Chain::max_edges)
    visit(points.subspan(first, (std::min)(points.size() - first, std::size_t{Chain::max_edges} + 1)));
}

/// Joins edges into the longest chains, in a form that depends on the edges alone.
class EdgeJoiner {
 public:
  /// The edges must be upright and sound, and get sorted. A chain ends where other than two edges meet, and
  /// wherever it is not strictly inside the box. A ring with no such point starts at its least. The chains
  /// are appended in the order of their first two points.
  void join(Vector<Edge>& edges, const Box& box, ChainList& out) {
    std::sort(edges.begin(), edges.end());
    link(edges, box.grown(-1));
    // What these walks leave unmarked are rings.
    for (std::uint32_t first = 0; first < edges.size(); ++first) {
      if (links_[first].continues) continue;
      for (std::uint32_t i = links_[first].next; i != none; i = links_[i].next) links_[i].is_taken = true;
    }
    for (std::uint32_t first = 0; first < edges.size(); ++first) {
      if (links_[first].is_taken) continue;
      out.lines.start();
      out.lines.points.push_back(edges[first].from);
      out.sides.push_back(edges[first].sides);
      std::uint32_t i = first;
      do {
        out.lines.points.push_back(edges[i].to);
        links_[i].is_taken = true;
        i = links_[i].next;
      } while (i != none && i != first);
    }
  }

 private:
  struct Link {
    std::uint32_t next = none;
    bool continues = false;  ///< It is another edge's `next`.
    bool is_taken = false;
  };

  void link(const Vector<Edge>& edges, const Box& interior) {
    links_.assign(edges.size(), Link{});
    arrivals_.clear();
    for (std::uint32_t i = 0; i < edges.size(); ++i) arrivals_.emplace_back(edges[i].to, i);
    std::sort(arrivals_.begin(), arrivals_.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    std::uint32_t leaving = 0;
    for (std::size_t i = 0; i < arrivals_.size();) {
      const auto [point, arriving] = arrivals_[i];
      const std::size_t first_arrival = i;
      while (i < arrivals_.size() && arrivals_[i].first == point) ++i;
      while (leaving < edges.size() && edges[leaving].from < point) ++leaving;
      const std::uint32_t first_leaving = leaving;
      while (leaving < edges.size() && edges[leaving].from == point) ++leaving;
      if (i - first_arrival != 1 || leaving - first_leaving != 1 || !interior.contains(point)) continue;
      links_[arriving].next = first_leaving;
      links_[first_leaving].continues = true;
    }
  }

  Vector<Link> links_;
  Vector<std::pair<Point, std::uint32_t>> arrivals_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_CLIP_EDGES_HPP
