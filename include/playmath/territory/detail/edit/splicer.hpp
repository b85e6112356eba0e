#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP

// Where borders change, but for loading a tile. An edit takes chains out and puts pieces of border in, and
// then:
//
//   1. Pieces are joined wherever exactly two meet, to each other or to a chain of the map, which then comes
//      out too. That is where a third border has gone, or where the overlay had cut a line.
//   2. Each joined border is turned so that its lesser label is on the left. Its direction breaks the ties of
//      the steps below, so it must not depend on which piece came first.
//   3. It is simplified. A sliver may close up; its two sides then become one edge, or none.
//   4. It is cut into chains of equal length, which enter the map.
//
//        A | B                A                      A
//      ----+----    B to A:  ----+----    joined:  ---------
//          C                     C                   C

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/point.hpp"
#include "../index/point_sorter.hpp"
#include "../state/borders.hpp"
#include "simplifier.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// What is known about the end of a piece of border, which says where to look for one to join it to.
enum class EndKind : std::uint8_t {
  unchanged,  ///< The same borders meet here as before, so nothing is joined.
  complete,   ///< All that meets here is among the pieces.
  changed,    ///< Labels changed here, and chains of the map may end here too.
};

/// Twice the area that a label gained, wrapping.
struct AreaChange {
  Label label;
  std::uint64_t shoelace;
};

class Splicer {
 public:
  Vector<AreaChange> area_changes;  ///< A label may have several.
  Box moved;                        ///< Around the borders that simplifying moved.

  void begin() {
    area_changes.clear();
    moved = Box{};
    forget_pieces();
  }

  void take_out(std::uint32_t chain) { leaving_.push_back(chain); }

  /// The points must last until `commit`. A piece with one label on both sides is no border, and vanishes.
  void put_in(Span<const Point> points, Label left, Label right, EndKind start, EndKind end) {
    Half half = none;
    if (left != right) {
      half = static_cast<Half>(2 * pieces_.size());
      pieces_.push_back({points, {left, right}});
    }
    if (half != none || start == EndKind::changed) add_end(points.front(), half, start);
    if (half != none || end == EndKind::changed) add_end(points.back(), half | 1U, end);
  }

  /// Walls keep their `corners`, which are sorted. The chains may have new numbers afterwards.
  void commit(Borders& borders, Span<const Point> corners) {
    splice(borders, corners);
    // Where slivers closed up, junctions have become plain vertices, which a second pass can drop.
    if (!ends_.empty()) splice(borders, corners);
    borders.reindex_if_sparse();
  }

 private:
  struct Piece {
    Span<const Point> points;
    Label labels[2];
    /// For each half-edge, the one of another piece that starts at the same point.
    Half joined[2] = {none, none};
    bool used = false;
  };

  struct End {
    Point point;
    Half half;
    EndKind kind;

    friend bool operator<(const End& a, const End& b) noexcept { return a.point < b.point; }
  };

  /// Two halves that alone start at one point. Each is of a piece or, with the flag, of a chain of the map.
  struct Joint {
    Half halves[2];
  };
  static constexpr Half of_map = 1U << 31U;

  struct Border {
    Label left;
    Label right;
  };

  /// A border that was simplified to a single edge.
  struct Shortcut {
    Point ends[2];
    Border border;
  };

  /// In place, which is quicker than copying a temporary.
  void add_end(Point point, Half half, EndKind kind) { ends_.emplace_back() = {point, half, kind}; }

  void forget_pieces() {
    leaving_.clear();
    pieces_.clear();
    ends_.clear();
  }

  void splice(Borders& borders, Span<const Point> corners) {
    for (const std::uint32_t chain : leaving_) remove(borders, chain);
    find_joints(borders);
    join_pieces(borders);
    concatenate();
    forget_pieces();
    add_borders(borders, corners);
  }

  void find_joints(const Borders& borders) {
    sorter_.sort(ends_);
    joints_.clear();
    for (std::size_t i = 0; i < ends_.size();) {
      const Point point = ends_[i].point;
      Joint joint{};
      std::size_t degree = 0;
      const auto count = [&](Half half) { joint.halves[degree++ % 2] = half; };
      EndKind kind = EndKind::unchanged;
      for (; i < ends_.size() && ends_[i].point == point; ++i) {
        kind = (std::max)(kind, ends_[i].kind);
        if (ends_[i].half != none) count(ends_[i].half);
      }
      if (kind == EndKind::changed && degree <= 2) {
        borders.for_each_half_from(point, [&](Half half) { count(half | of_map); });
      }
      if (kind != EndKind::unchanged && degree == 2) joints_.push_back(joint);
    }
  }

  /// Chains of the map that a joint leads into become pieces too.
  void join_pieces(Borders& borders) {
    leaving_.clear();
    for (const Joint& joint : joints_) {
      for (const Half half : joint.halves) {
        if ((half & of_map) != 0) leaving_.push_back((half ^ of_map) / 2);
      }
    }
    sort_and_drop_repeats(leaving_);
    const std::size_t first_chain = pieces_.size();
    for (const std::uint32_t chain : leaving_) {
      pieces_.push_back({borders[chain].points(), {borders[chain].labels[0], borders[chain].labels[1]}});
      remove(borders, chain);
    }
    for (Joint& joint : joints_) {
      for (Half& half : joint.halves) {
        if ((half & of_map) == 0) continue;
        const auto rank =
            std::lower_bound(leaving_.begin(), leaving_.end(), (half ^ of_map) / 2) - leaving_.begin();
        half = static_cast<Half>(2 * (first_chain + static_cast<std::size_t>(rank))) + (half & 1U);
      }
      joined(joint.halves[0]) = joint.halves[1];
      joined(joint.halves[1]) = joint.halves[0];
    }
  }

  Half& joined(Half half) noexcept { return pieces_[half / 2].joined[half & 1U]; }

  /// Fills `lines_` and `borders_` with the joined pieces: first those with two ends, and then the rings.
  void concatenate() {
    lines_.clear();
    borders_.clear();
    const auto forward = [this](std::size_t piece) {
      return static_cast<Half>(2 * piece) + (pieces_[piece].labels[0] < pieces_[piece].labels[1] ? 0U : 1U);
    };
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      if (joined(forward(piece)) == none) concatenate_from(forward(piece));
    }
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      if (pieces_[piece].used) continue;
      // Simplifying keeps the point that a ring starts at, so it starts at its least, which is a true corner.
      concatenate_from(forward(piece));
      Vector<Point>& points = lines_.points;
      points.pop_back();
      const auto first = points.begin() + static_cast<std::ptrdiff_t>(lines_.starts.back());
      std::rotate(first, std::min_element(first, points.end()), points.end());
      points.push_back(*first);
    }
  }

  void concatenate_from(Half half) {
    borders_.push_back({pieces_[half / 2].labels[half & 1U], pieces_[half / 2].labels[(half & 1U) ^ 1U]});
    lines_.start();
    lines_.points.push_back(along(pieces_[half / 2].points, half));
    for (; half != none && !pieces_[half / 2].used; half = joined(half ^ 1U)) {
      PLAYMATH_ASSERT(pieces_[half / 2].labels[half & 1U] == borders_.back().left);
      pieces_[half / 2].used = true;
      append_onward(pieces_[half / 2].points, half, lines_.points);
    }
  }

  void add_borders(Borders& borders, Span<const Point> corners) {
    simplifier_.begin(lines_);
    shortcuts_.clear();
    for (std::size_t i = 0; i < borders_.size(); ++i) {
      const Border border = borders_[i];
      const Span<const Point> kept =
          simplifier_.simplify(borders, i, border.right == outside ? corners : Span<const Point>());
      if (kept.size() < 4 && kept.front() == kept.back()) {
        mark_changed(kept.front());  // A ring that collapsed.
      } else if (kept.size() == 2 && lines_[i].size() > 2) {
        shortcuts_.push_back({{kept[0], kept[1]}, border});
      } else {
        add_in_chains(borders, kept, border);
      }
    }
    for (const Shortcut& shortcut : shortcuts_) add_shortcut(borders, shortcut);
    moved.add(simplifier_.moved);
  }

  void mark_changed(Point point) { add_end(point, none, EndKind::changed); }

  /// A border that became a single edge may have fallen onto another, closing the sliver between them.
  void add_shortcut(Borders& borders, Shortcut shortcut) {
    Half same = none;
    borders.for_each_half_from(shortcut.ends[0], [&](Half half) {
      if (along(borders[half / 2].points(), half, 1) == shortcut.ends[1]) same = half;
    });
    Border& border = shortcut.border;
    if (same != none) {
      const Border other{borders.label(same), borders.label(same ^ 1U)};
      border =
          border.right == other.left ? Border{border.left, other.right} : Border{other.left, border.right};
      remove(borders, same / 2);
      mark_changed(shortcut.ends[0]);
      mark_changed(shortcut.ends[1]);
    }
    if (border.left > border.right)
      shortcut = {{shortcut.ends[1], shortcut.ends[0]}, {border.right, border.left}};
    if (border.left != border.right) add_in_chains(borders, shortcut.ends, border);
  }

  void add_in_chains(Borders& borders, Span<const Point> points, const Border& border) {
    std::size_t edges = points.size() - 1;
    std::uint64_t shoelace = 0;
    for (std::size_t chains = (edges + Chain::max_edges - 1) / Chain::max_edges; chains > 0; --chains) {
      const std::size_t share = edges / chains;
      const Span<const Point> part = points.subspan(points.size() - 1 - edges, share + 1);
      shoelace += borders[borders.add(part, border.left, border.right)].shoelace;
      edges -= share;
    }
    book(border, shoelace);
  }

  void remove(Borders& borders, std::uint32_t chain) {
    book({borders[chain].labels[1], borders[chain].labels[0]}, borders[chain].shoelace);
    borders.remove(chain);
  }

  void book(const Border& border, std::uint64_t shoelace) {
    for (const AreaChange change :
         {AreaChange{border.left, shoelace}, AreaChange{border.right, 0 - shoelace}}) {
      // Most changes concern a few labels, so a short look back keeps the list short.
      const auto recent =
          area_changes.end() - (std::min)(area_changes.end() - area_changes.begin(), std::ptrdiff_t{8});
      const auto same = std::find_if(recent, area_changes.end(),
                                     [&](const AreaChange& old) { return old.label == change.label; });
      if (same != area_changes.end()) {
        same->shoelace += change.shoelace;
      } else {
        area_changes.push_back(change);
      }
    }
  }

  Vector<std::uint32_t> leaving_;
  Vector<Piece> pieces_;
  Vector<End> ends_;
  PointSorter<End> sorter_;
  Vector<Joint> joints_;
  Polylines lines_;
  Vector<Border> borders_;
  Vector<Shortcut> shortcuts_;
  Simplifier simplifier_;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_SPLICER_HPP
