#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP

// Replaces a rectangle of the map with a tile. The overlay of the tile's rim cuts the map there. What lay
// inside goes, the tile's chains come in, and the rim becomes a border wherever the labels on its two sides
// differ. Unlike other edits it simplifies nothing, since that would move borders of this tile and of its
// neighbors.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../clip/rim.hpp"
#include "../save/tile_save.hpp"
#include "../state/land.hpp"
#include "boundary.hpp"
#include "overlay.hpp"
#include "splicer.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// It holds only working memory.
class TilePaster {
 public:
  /// Appends to `area_changes`, and returns a box around all that changed, which may be empty. The walls'
  /// surplus is left to be booked.
  Result<Box> paste(Land& land, Span<const std::byte> bytes, Overlay& overlay,
                    Vector<AreaChange>& area_changes) {
    if (const Result<void> read = tile_.read(bytes); !read) return read.error();
    if (land.twice_total != 0 && land.grid.pitch() != tile_.grid.pitch()) {
      return Error{
          ErrorCode::size_mismatch,
          "the tile is from a map with another pitch; load it into an empty Map, or one made as that was"};
    }
    ring_.clear();
    for (const Stretch& stretch : tile_.rim) ring_.push_back(stretch.start);
    ring_.push_back(tile_.box.lower);
    if (!overlay.build_filled(land.borders, ring_, one_polyline, stated_limits)) return too_tangled;
    keep_outer_arcs(overlay);
    add_seams();

    const std::uint64_t hash = land.borders.hash();
    const std::int64_t twice_total = land.twice_total;
    land.grid = tile_.grid;
    bool has_wall = false;
    const auto replace = [&] { has_wall = replace_chains(land.borders, area_changes); };
    if (leaving_.size() + tile_.chains.size() > least_bulk + land.borders.chain_count() / 4) {
      land.borders.change_in_bulk(tile_.chains.size(), replace);
    } else {
      replace();
    }
    land.borders.reindex_if_sparse();
    if (has_wall) reframe(land);
    if (land.borders.hash() == hash && land.twice_total == twice_total) return Box{};
    Box changed = tile_.box;
    changed.add(overlay.bent);
    return changed;
  }

 private:
  /// In chains. Far more than a tile for a client has, since a change in bulk allocates.
  static constexpr std::size_t least_bulk = 1024;

  /// Notes the chains that leave, the parts of them that stay, and the labels just outside the rim.
  void keep_outer_arcs(const Overlay& overlay) {
    leaving_.clear();
    outer_rim_.clear();
    seams_.assign(tile_.rim.begin(), tile_.rim.end());
    overlay.for_each_disturbed_chain([this](std::uint32_t chain) { leaving_.push_back(chain); });
    for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
      const Arc& arc = overlay.arcs[half / 2];
      if (arc.merged_away) continue;
      if (arc.on_path) {
        const Half inner = overlay.winding(half) != 0 ? half : half + 1;
        outer_rim_.push_back({along(arc.points, inner), overlay.label(inner ^ 1U)});
      } else if (arc.chain != none) {
        leaving_.push_back(arc.chain);
      } else if (overlay.winding(half) == 0 && arc.labels[0] != arc.labels[1]) {
        tile_.chains.add(arc.points, {arc.labels[0], arc.labels[1]});
        for (const Point end : {arc.points.front(), arc.points.back()}) {
          if (tile_.box.contains(end)) seams_.push_back({end, label_along_rim(tile_.box, tile_.rim, end)});
        }
      }
    }
    sort_along_rim(tile_.box, outer_rim_);
    sort_along_rim(tile_.box, seams_);
  }

  /// The rim has vertices only at its corners and where borders end now, so old ones do not pile up.
  void add_seams() {
    for (std::size_t i = 0; i < seams_.size(); ++i) {
      const Point from = seams_[i].start;
      const Point to = seams_[(i + 1) % seams_.size()].start;
      if (from != to)
        tile_.chains.add({from, to, {seams_[i].label, label_along_rim(tile_.box, outer_rim_, from)}});
    }
  }

  /// Returns whether a wall was among them.
  bool replace_chains(Borders& borders, Vector<AreaChange>& area_changes) {
    bool has_wall = false;
    const auto book = [&](const Chain& chain, std::uint64_t shoelace) {
      area_changes.insert(area_changes.end(), {{chain.labels[0], shoelace}, {chain.labels[1], 0 - shoelace}});
      has_wall = has_wall || chain.labels[1] == outside;
    };
    for (const std::uint32_t chain : leaving_) {
      book(borders[chain], 0 - borders[chain].shoelace);
      borders.remove(chain);
    }
    for (std::size_t i = 0; i < tile_.chains.size(); ++i) {
      for_each_storable_part(tile_.chains.lines[i], [&](Span<const Point> part) {
        const Chain& chain =
            borders[borders.add(part, tile_.chains.sides[i].first, tile_.chains.sides[i].second)];
        book(chain, chain.shoelace);
      });
    }
    return has_wall;
  }

  /// The walls as they are now become the map's boundary.
  static void reframe(Land& land) {
    wall_vertices(land.borders, land.corners);
    land.box = box_of(land.corners);
    land.twice_total = -land.borders.twice_area(outside);
    land.first_size =
        land.box.empty() ? 0 : (std::max)(land.first_size, longer_axis(land.box.upper - land.box.lower));
  }

  TileReader tile_;
  Vector<Point> ring_;
  Vector<std::uint32_t> leaving_;
  Vector<Stretch> outer_rim_;
  Vector<Stretch> seams_;  ///< The tile's rim, cut also where borders from outside end.
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_TILE_PASTER_HPP
