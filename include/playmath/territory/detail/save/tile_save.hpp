#ifndef PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP
#define PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP

// A rectangle of a map as bytes.
//
// A tile holds the borders of its core, which is the rectangle less a margin of one grid unit. Where the
// label changes along the core's rim, a stub runs straight out across the margin:
//
//     +--------+-------+   the tile's rim
//     | +------+-----+ |   the core's rim
//     | |  A  /   B  | |
//
// So no edge of a tile meets the pixel of a point on its rim, other than by ending there. Whatever a neighbor
// puts on the seam, snap rounding finds nothing in this tile to bend, and it stays exactly as it was loaded.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../../../core/detail/envelope.hpp"
#include "../../../core/region.hpp"
#include "../../../core/result.hpp"
#include "../../../core/span.hpp"
#include "../clip/clipper.hpp"
#include "../query/regions.hpp"
#include "../state/land.hpp"
#include "records.hpp"
#include "soundness.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Two margins and a core, in grid units.
inline constexpr std::int32_t least_tile_side = 3;

/// Cuts a tile out of the map, and gives what use(write) makes of the writer of its body.
template <class Value, class Use>
Result<Value> with_tile(const Land& land, const Bounds& rectangle, Use&& use) {
  Result<Box> box = rounded_box(land.grid, rectangle);
  if (!box) return box.error();
  for (const auto axis : {&Point::x, &Point::y}) {
    std::int32_t& lower = box->lower.*axis;
    std::int32_t& upper = box->upper.*axis;
    // Far from all land, clamping to the guard band may have flattened it.
    if (upper == guard_reach) lower = (std::min)(lower, upper - least_tile_side);
    if (lower == -guard_reach) upper = (std::max)(upper, lower + least_tile_side);
    if (upper - lower < least_tile_side)
      return Error{ErrorCode::degenerate, "a tile must be at least 3 times the pitch wide and high"};
  }
  const Clipper core(land.borders, box->grown(-1));
  return use([&](auto& writer) {
    write_grid(writer, land.grid);
    write_point(writer, box->lower);
    write_point(writer, box->upper);
    write_label(writer, core.first_label);
    writer.varint(core.chains.size());
    for (std::size_t i = 0; i < core.chains.size(); ++i)
      write_chain(writer, core.chains.lines[i], core.chains.sides[i]);
  });
}

inline Result<std::vector<std::byte>> save_tile_of(const Land& land, const Bounds& rectangle) {
  return with_tile<std::vector<std::byte>>(land, rectangle, [](const auto& write) {
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::tile, write);
  });
}

inline Result<std::size_t> tile_size_of(const Land& land, const Bounds& rectangle) {
  return with_tile<std::size_t>(land, rectangle,
                                [](const auto& write) { return playmath::detail::save_size(write); });
}

inline Result<std::size_t> save_tile_of(const Land& land, const Bounds& rectangle, Span<std::byte> out) {
  return with_tile<std::size_t>(land, rectangle, [out](const auto& write) -> Result<std::size_t> {
    const std::size_t size = playmath::detail::save_size(write);
    if (out.size() < size)
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the tile; size it with save_tile_size"};
    playmath::detail::fill_envelope(playmath::detail::SaveKind::tile, write, out.first(size));
    return size;
  });
}

/// Reads and checks a tile. It keeps its memory for the next.
class TileReader {
 public:
  Grid grid;
  Box box;
  ChainList chains;     ///< With the stubs. They meet the rim only at their ends.
  Vector<Stretch> rim;  ///< The labels just inside it, from each corner and each stub on.

  Result<void> read(Span<const std::byte> bytes) {
    Result<ByteReader> body = open_body(playmath::detail::SaveKind::tile, bytes);
    if (!body) return body.error();
    grid = read_grid(*body);
    box.lower = read_point(*body, guard_reach);
    box.upper = read_point(*body, guard_reach);
    const Label first_label = read_label(*body);
    read_chains(*body, SIZE_MAX, saved_);
    if (const Result<void> read = playmath::detail::finish_reading(*body); !read) return read;
    const Box core = box.grown(-1);
    if (!has_area(core))
      return Error{ErrorCode::corrupt, "the saved tile is inverted, or less than 3 grid units across"};
    edges_.clear();
    saved_.append_edges_to(edges_);
    for (const Edge& edge : edges_) {
      if (!core.contains(edge.from) || !core.contains(edge.to) || follows_rim(core, edge.from, edge.to))
        return Error{ErrorCode::corrupt, "a saved border does not lie inside its tile"};
      // Off the map a corner is no vertex, so the sweep would miss it. Only this one's pixel can be met.
      if (edge.from != core.upper && edge.to != core.upper && meets_pixel(edge.from, edge.to, core.upper))
        return Error{ErrorCode::corrupt,
                     "a saved border passes within half a grid unit of its tile's corner"};
    }
    trace_rim(core, first_label, saved_, {}, core_rim_);
    if (!is_within_reach(core))
      return Error{ErrorCode::corrupt, "the saved tile holds land beyond the reach of the grid"};
    chains = saved_;
    add_rim_walls(core_rim_, chains);
    if (!soundness_) soundness_.emplace();
    if (const Result<void> sound = soundness_->run(chains); !sound) return sound;
    chains.clear();
    joiner_.join(edges_, core, chains);
    if (chains.lines.points != saved_.lines.points || chains.lines.starts != saved_.lines.starts)
      return Error{ErrorCode::corrupt, "the saved tile's chains do not run from junction to junction"};
    add_margin(core);
    return {};
  }

 private:
  bool is_within_reach(const Box& core) const noexcept {
    // Here the margin alone would lie beyond it. No float names such a rectangle.
    if (core.lower.x == -land_reach || core.lower.y == -land_reach || core.upper.x == land_reach ||
        core.upper.y == land_reach)
      return false;
    for (std::size_t i = 0; i < core_rim_.size(); ++i) {
      const Point end = core_rim_[(i + 1) % core_rim_.size()].start;
      if (core_rim_[i].label != outside &&
          (std::max)(longer_axis(core_rim_[i].start), longer_axis(end)) > land_reach)
        return false;
    }
    return true;
  }

  void add_margin(const Box& core) {
    rim.clear();
    Label before = core_rim_.back().label;
    std::size_t corner = 0;
    for (const Stretch& stretch : core_rim_) {
      if (corner < 4 && stretch.start == corners_of(core)[corner])
        rim.push_back({corners_of(box)[corner++], before});
      if (stretch.label == before) continue;
      rim.push_back({stretch.start + outward(core, stretch.start), stretch.label});
      edges_.push_back(Edge{stretch.start, rim.back().start, {stretch.label, before}}.upright());
      before = stretch.label;
    }
    chains.clear();
    joiner_.join(edges_, box, chains);
  }

  ChainList saved_;
  Vector<Edge> edges_;
  Vector<Stretch> core_rim_;
  EdgeJoiner joiner_;
  std::optional<SoundnessCheck>
      soundness_;  ///< Made at first use, since MSVC's std::set allocates when empty.
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_SAVE_TILE_SAVE_HPP
