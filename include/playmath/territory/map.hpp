#ifndef PLAYMATH_TERRITORY_MAP_HPP
#define PLAYMATH_TERRITORY_MAP_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/strict.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "change.hpp"
#include "detail/edit/editor.hpp"
#include "detail/query/closest.hpp"
#include "detail/query/first_crossing.hpp"
#include "detail/query/outlines.hpp"
#include "detail/query/regions.hpp"
#include "detail/query/scan_converter.hpp"
#include "detail/save/map_save.hpp"
#include "detail/save/tile_save.hpp"
#include "detail/state/land.hpp"
#include "owner.hpp"
#include "raster.hpp"
#include "rules.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

namespace detail {
struct MapAccess;
}

/// One island: its shore, counter-clockwise, and then its holes, clockwise. No ring repeats a point, and
/// rings touch only at points. earcut.hpp and `spawn::Polygon::from_rings` take this form.
using Outline = std::vector<std::vector<glm::vec2>>;

/// Who owns each point of an arena. Borders are polygons on a fine grid (see `pitch`), each stored once for
/// both its sides, so lands never overlap or crack apart. Results have the same bits on every platform.
///
/// A call that fails changes nothing. All that take points refuse NaN, infinity and more than `max_points`,
/// and those that paint or capture refuse more than `max_crossings`.
class Map {
 public:
  /// A map with no area, which refuses changes. A moved-from map is one too.
  Map() = default;

  /// A copy is a snapshot, and costs by what the map holds now.
  Map(const Map& other) : land_(other.land_) {}
  /// Allocates only if the source has outgrown all that this map has held.
  Map& operator=(const Map& other) {
    land_ = other.land_;
    return *this;
  }
  /// Leaves `other` with no area.
  Map(Map&& other) noexcept : land_(std::exchange(other.land_, {})) {}
  /// Leaves `other` with no area.
  Map& operator=(Map&& other) noexcept {
    land_ = std::exchange(other.land_, {});
    return *this;
  }

  /// A rectangular map that nobody owns. Fails unless `upper` exceeds `lower` on both axes.
  static Result<Map> create(glm::vec2 lower, glm::vec2 upper) {
    if (playmath::detail::is_finite(lower) && playmath::detail::is_finite(upper) &&
        (lower.x >= upper.x || lower.y >= upper.y)) {
      return Error{ErrorCode::degenerate, "the map has no area; upper must exceed lower on both axes"};
    }
    const glm::vec2 corners[] = {lower, {upper.x, lower.y}, upper, {lower.x, upper.y}};
    return create(corners);
  }
  template <class Lower = glm::vec2, class Upper = glm::vec2, playmath::detail::IfDropsZ<Lower, Upper> = 0>
  PLAYMATH_DETAIL_DROPS_Z static Result<Map> create(const Lower& lower, const Upper& upper) {
    return create(playmath::detail::as_vec2(lower), playmath::detail::as_vec2(upper));
  }

  /// A map inside a simple polygon of either winding. Fails if that has no area, or crosses or touches
  /// itself. A spike, which goes out and comes back along one line, is dropped first.
  static Result<Map> create(Span<const glm::vec2> boundary) {
    if (const Result<void> valid = validate(boundary, 3); !valid) return valid.error();
    return make(Span<const Span<const glm::vec2>>(&boundary, 1));
  }

  /// A map with holes, such as rocks and lakes, which are off the map as the outside is. The first ring is
  /// the boundary, and each ring is as for `create`. Holes may touch the boundary and each other, but fail if
  /// they overlap or reach outside. An error's index is that of a ring.
  static Result<Map> from_rings(Span<const std::vector<glm::vec2>> rings) {
    if (const Result<void> valid = validate_rings(rings); !valid) return valid.error();
    return make(rings);
  }

  /// Gives the owner all of the map that the loop winds around, whoever held it. The loop needs three points,
  /// closes by itself, and may run either way, cross itself and leave the map. `nobody` is refused: use
  /// `erase`.
  Result<Change> paint(Span<const glm::vec2> loop, Owner owner) {
    if (owner == nobody) return needs_owner;
    return fill(loop, owner);
  }

  /// Paints a disc, as a polygon of 64 sides with its corners on the circle. The radius must not be negative.
  Result<Change> paint_disc(glm::vec2 center, float radius, Owner owner) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change({&center, 1}, 1); !valid) return valid.error();
    if (!playmath::detail::is_finite(radius))
      return Error{ErrorCode::not_finite, "the radius is a NaN or an infinity"};
    if (radius < 0) return Error{ErrorCode::out_of_range, "the radius is negative"};
    return editor_.paint_disc(land_, center, radius, owner);
  }
  Result<Change> paint_disc(glm::vec3, float, Owner) = delete;  ///< Pass `xz(position)`.

  /// Paints what lies inside an odd number of the rings, such as an `Outline`. Each is a loop as for `paint`.
  /// An error's index is that of a ring.
  Result<Change> paint_rings(Span<const std::vector<glm::vec2>> rings, Owner owner) {
    if (owner == nobody) return needs_owner;
    if (land_.twice_total == 0) return needs_area;
    if (const Result<void> valid = validate_rings(rings); !valid) return valid.error();
    return editor_.paint_rings(land_, rings, owner);
  }

  /// As `paint`, but the land goes to nobody.
  Result<Change> erase(Span<const glm::vec2> loop) { return fill(loop, nobody); }

  /// Gives the owner all that an open trail and its land enclose now. The trail needs two points, and runs
  /// from where it left the land to where it came back; each end may lie inside or on the border. Loops of
  /// the trail count, and the map's boundary encloses nothing. Old holes in the land stay unless the trail
  /// cuts them from rim to rim. A trail that encloses nothing is no failure: see `Change::enclosed`. `nobody`
  /// is refused.
  Result<Change> capture(Span<const glm::vec2> trail, Owner owner, const Rules& rules = {}) {
    return capture_sparing(trail, owner, {}, {}, rules);
  }

  /// As `capture`, but `owners`, such as teammates, keep their land, and no pocket is taken that holds one of
  /// `points`, such as the heads of live enemies. The trail's own width is claimed beside a spared pocket
  /// too.
  Result<Change> capture_sparing(Span<const glm::vec2> trail, Owner owner, Span<const Owner> owners,
                                 Span<const glm::vec2> points, const Rules& rules = {}) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change(trail, 2); !valid) return valid.error();
    if (const Result<void> valid = validate(points, 0); !valid) {
      const Error error = valid.error();
      return error.code == ErrorCode::not_finite
                 ? Error{error.code, "a point to spare holds a NaN or an infinity", error.index}
                 : error;
    }
    if (!playmath::detail::is_finite(rules.half_width)) {
      return Error{ErrorCode::not_finite, "half_width is a NaN or an infinity"};
    }
    if (rules.half_width < 0 || land_.grid.units(rules.half_width) > land_.first_size) {
      return Error{ErrorCode::out_of_range, "half_width must be from 0 to the size of the map"};
    }
    return editor_.capture(land_, trail, owner, rules, {owners, points});
  }

  /// Shrinks the map to the part of it that the loop winds around, as for a closing zone. All else leaves the
  /// map for good, and its owners lose it. The loop is as for `paint`. Fails if nothing would be left.
  Result<Change> shrink_to(Span<const glm::vec2> loop) {
    if (const Result<void> valid = validate_change(loop, 3); !valid) return valid.error();
    return editor_.shrink_to(land_, loop);
  }

  /// Gives all of an owner's land to nobody.
  Change release(Owner owner) { return hand_over(owner, nobody); }

  /// Gives all the land of `from` to `to`. Either may be nobody.
  Change hand_over(Owner from, Owner to) { return editor_.hand_over(land_, from, to); }

  /// Releases each of the owner's islands that does not hold the point `keep`: all of them, if none does.
  /// Land that touches only at a point is two islands. `nobody` is refused.
  Result<Change> drop_islands(Owner owner, glm::vec2 keep) {
    if (owner == nobody) return needs_owner;
    if (const Result<void> valid = validate_change({&keep, 1}, 1); !valid) return valid.error();
    return editor_.drop_islands(land_, owner, land_.sample_point(keep));
  }
  Result<Change> drop_islands(Owner, glm::vec3) = delete;  ///< Pass `xz(position)`.

  /// Gives back spare and working memory. No result changes, but the next changes allocate again.
  void shrink_to_fit() {
    editor_ = detail::Editor();
    land_.borders.shrink_to_fit();
    land_.corners.shrink_to_fit();
  }

  /// Nobody outside the map, and for NaN. A point on a border belongs to the side toward +X or, on a level
  /// border, toward +Y; but all four sides of a rectangular map are inside it.
  [[nodiscard]] Owner owner_at(glm::vec2 point) const noexcept { return static_cast<Owner>(label_at(point)); }
  Owner owner_at(glm::vec3) const = delete;  ///< Pass `xz(position)`.

  /// Whether the point is on the map, by the same rule.
  [[nodiscard]] bool contains(glm::vec2 point) const noexcept { return label_at(point) != detail::outside; }
  bool contains(glm::vec3) const = delete;  ///< Pass `xz(position)`.

  /// Where a move first leaves the owner's land: at time 0 if it starts off the land or is not finite, and
  /// not at all from the border going in. The normal points out of the land, or along a move that starts off
  /// it.
  [[nodiscard]] std::optional<Exit> exit(glm::vec2 from, glm::vec2 to, Owner owner) const noexcept {
    return detail::FirstCrossing(land_, owner, false).find(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> exit(const From& from, const To& to,
                                                   Owner owner) const noexcept {
    return exit(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), owner);
  }

  /// Where a move first enters the owner's land: at time 0 if it starts on the land, and not at all from the
  /// border going out or if it is not finite. The normal points out of the land, or against a move that
  /// starts on it.
  [[nodiscard]] std::optional<Exit> entry(glm::vec2 from, glm::vec2 to, Owner owner) const noexcept {
    return detail::FirstCrossing(land_, owner, true).find(from, to);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Exit> entry(const From& from, const To& to,
                                                    Owner owner) const noexcept {
    return entry(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), owner);
  }

  /// The point itself if it is the owner's, and otherwise the nearest point of the owner's border. Empty if
  /// the owner has no land or the point is not finite. It takes about logarithmic time.
  [[nodiscard]] std::optional<glm::vec2> closest_point(glm::vec2 point, Owner owner) const noexcept {
    if (!playmath::detail::is_finite(point)) return std::nullopt;
    if (label_at(point) == owner) return point;
    const auto closest =
        detail::closest_on_border(land_.borders, owner, land_.grid.place(point).drawn_near());
    return closest ? std::optional<glm::vec2>(land_.grid.position(*closest)) : std::nullopt;
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<glm::vec2> closest_point(const Point& point,
                                                                 Owner owner) const noexcept {
    return closest_point(playmath::detail::as_vec2(point), owner);
  }

  /// The area of the whole map, which only `shrink_to` and `load_tile` change.
  [[nodiscard]] double area() const noexcept { return land_.grid.area(land_.twice_total); }

  /// In constant time. The owners' areas and nobody's add up to exactly the map's, in any order.
  [[nodiscard]] double area(Owner owner) const noexcept { return land_.grid.area(land_.twice_area(owner)); }

  /// The owner's part of the map, from 0 to 1, in constant time.
  [[nodiscard]] double share(Owner owner) const noexcept {
    return land_.twice_total != 0 ? (playmath::detail::Strict(area(owner)) / area()).value() : 0;
  }

  /// How many owners hold land, not counting nobody.
  [[nodiscard]] std::size_t owner_count() const noexcept {
    std::size_t count = 0;
    land_.borders.for_each_label(
        [&count](detail::Label label, std::int64_t) { count += label != nobody ? 1 : 0; });
    return count;
  }

  /// Fills `out` with as many of the largest owners as fit, largest first and ties by number, and returns how
  /// many it wrote. Nobody is left out.
  std::size_t leaders(Span<OwnerArea> out) const noexcept {
    const auto leads = [](const OwnerArea& a, const OwnerArea& b) {
      return a.area != b.area ? a.area > b.area : a.owner < b.owner;
    };
    OwnerArea* end = out.begin();
    land_.borders.for_each_label([&](detail::Label label, std::int64_t) {
      if (label == nobody || out.empty()) return;
      const OwnerArea next{static_cast<Owner>(label), area(static_cast<Owner>(label))};
      if (end == out.end()) {
        if (!leads(next, out.front())) return;
        std::pop_heap(out.begin(), end--, leads);
      }
      *end++ = next;
      std::push_heap(out.begin(), end, leads);
    });
    std::sort_heap(out.begin(), end, leads);
    return static_cast<std::size_t>(end - out.begin());
  }

  /// The islands of an owner, or of nobody. The points are exactly the map's own.
  [[nodiscard]] std::vector<Outline> outlines(Owner owner) const { return detail::outlines_of(land_, owner); }

  /// Writes `owner_at` each pixel's center into `out`, which must hold the whole raster, and returns how many
  /// pixels it wrote.
  Result<std::size_t> rasterize(const Raster& raster, Span<Owner> out) const noexcept {
    return rasterize(raster, {0, 0, raster.width(), raster.height()}, out);
  }

  /// The same for the pixels of `part`, which must lie within the raster. The rest of `out` stays as it is.
  Result<std::size_t> rasterize(const Raster& raster, const PixelRect& part, Span<Owner> out) const noexcept {
    if (part.x < 0 || part.y < 0 || part.width < 0 || part.height < 0 ||
        part.width > raster.width() - part.x || part.height > raster.height() - part.y) {
      return Error{ErrorCode::out_of_range, "the part does not lie within the raster; get it from pixels_in"};
    }
    if (out.size() < static_cast<std::size_t>(raster.width()) * static_cast<std::size_t>(raster.height())) {
      return Error{ErrorCode::size_mismatch,
                   "the buffer must hold the whole raster, width times height owners"};
    }
    detail::scan_convert(land_, raster, part, out);
    return static_cast<std::size_t>(part.width) * static_cast<std::size_t>(part.height);
  }

  /// The rectangle around the map's boundary.
  [[nodiscard]] Bounds bounds() const noexcept { return land_.grid.bounds(land_.box); }

  /// The length of a grid unit: the least power of two of which 2^24 reach the boundary's largest coordinate.
  /// Points are rounded to the grid, and borders that a change touches are simplified to within 4 units.
  [[nodiscard]] float pitch() const noexcept { return static_cast<float>(land_.grid.pitch()); }

  /// The edges of all borders and the boundary, to which memory is proportional.
  [[nodiscard]] std::size_t edge_count() const noexcept { return land_.borders.edge_count(); }

  /// For desync checks: equal for maps with equal outlines. In constant time.
  [[nodiscard]] std::uint64_t hash() const noexcept { return land_.finish_hash(land_.borders.hash()); }

  /// The same for the outlines of one owner, or of nobody, so that two peers can tell whose land differs.
  [[nodiscard]] std::uint64_t hash_of(Owner owner) const noexcept {
    return land_.finish_hash(land_.borders.hash(owner));
  }

  /// Whether the whole disc lies on the land of the owner, or of nobody, to within two grid units. It may
  /// touch the border. False for a negative radius, NaN and infinity.
  [[nodiscard]] bool holds_disc(glm::vec2 center, float radius, Owner owner) const noexcept {
    if (!playmath::detail::is_finite(radius) || radius < 0 || label_at(center) != owner) return false;
    const std::int32_t reach = detail::Place{land_.grid.units(radius), 0}.rounded().x;
    return !detail::has_border_within(land_.borders, land_.grid.place(center).rounded(), reach);
  }
  bool holds_disc(glm::vec3, float, Owner) const = delete;  ///< Pass `xz(position)`.

  /// As `outlines`, for the part of the land that lies in the rectangle, and at a cost that follows the
  /// borders there. The pieces of all owners fill the rectangle's part of the map exactly, and rectangles
  /// that share a side have the same vertices on it. Empty if the rectangle is inverted or not finite.
  [[nodiscard]] std::vector<Outline> outlines_in(Owner owner, Bounds rectangle) const {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box || !detail::has_area(*box)) return {};
    return detail::clipped_outlines_of(land_, owner, *box);
  }

  /// The owners with some area in the rectangle, rising. Nobody is left out. Empty if the rectangle is
  /// inverted or not finite.
  [[nodiscard]] std::vector<Owner> owners_in(Bounds rectangle) const {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box) return {};
    detail::Vector<Owner> owners;
    detail::for_each_owner_in(land_.borders, *box, [&owners](Owner owner) { owners.push_back(owner); });
    detail::sort_and_drop_repeats(owners);
    return {owners.begin(), owners.end()};
  }

  /// Gives their number, and uses all of `out` as scratch. Fails for such a rectangle, and if `out` is too
  /// short; `owner_count()` always suffices.
  Result<std::size_t> owners_in(Bounds rectangle, Span<Owner> out) const noexcept {
    const Result<detail::Box> box = detail::rounded_box(land_.grid, rectangle);
    if (!box) return box.error();
    detail::OwnerSet owners(out);
    bool fits = true;
    detail::for_each_owner_in(land_.borders, *box, [&](Owner owner) { fits = fits && owners.add(owner); });
    if (!fits)
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the owners; size it with owner_count"};
    return owners.sort();
  }

  /// The map as bytes, which are the same for the same state on every platform.
  [[nodiscard]] std::vector<std::byte> save() const {
    std::vector<std::byte> bytes(save_size());
    detail::save_land(land_, bytes);
    return bytes;
  }

  /// How many bytes `save` gives. It reads every edge.
  [[nodiscard]] std::size_t save_size() const noexcept { return detail::save_size_of(land_); }

  /// Writes them into `out` without allocating, and gives their number. A buffer that is too short is left as
  /// it was.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    const std::size_t size = save_size();
    if (out.size() < size)
      return Error{ErrorCode::size_mismatch, "the buffer is too short for the save; size it with save_size"};
    detail::save_land(land_, out.first(size));
    return size;
  }

  /// A map that plays on exactly as the saved one would. The bytes may come from anyone: it fails with
  /// `unsupported` on a newer format or another kind of save, and with `corrupt` on all that is no sound map.
  static Result<Map> load(Span<const std::byte> bytes) {
    Result<detail::Land> land = detail::load_land(bytes);
    if (!land) return land.error();
    Map map;
    map.land_ = std::move(*land);
    return map;
  }

  /// All land in the rectangle, with the boundary and holes there, for `load_tile`. The rectangle must be at
  /// least 3 grid units each way, and may reach off the map.
  Result<std::vector<std::byte>> save_tile(Bounds rectangle) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::save_tile_of(land_, rectangle);
  }

  /// How many bytes `save_tile` gives. It costs nearly as much, so a buffer that is kept should only be sized
  /// with it once that has proved too short.
  Result<std::size_t> save_tile_size(Bounds rectangle) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::tile_size_of(land_, rectangle);
  }

  /// Writes the tile into `out`, and gives the number of bytes. A buffer that is too short is left as it was.
  /// Cutting the tile out takes working memory, from the allocator hook.
  Result<std::size_t> save_tile(Bounds rectangle, Span<std::byte> out) const {
    if (land_.twice_total == 0) return needs_area;
    return detail::save_tile_of(land_, rectangle, out);
  }

  /// Makes the tile's rectangle the same as in the map that saved it, to within a few grid units at its
  /// sides. `save_tile` then gives the same bytes back, whatever tiles are loaded beside it. This map must
  /// have the same pitch, or no area yet. Bad bytes fail as in `load`.
  Result<Change> load_tile(Span<const std::byte> bytes) { return editor_.load_tile(land_, bytes); }

 private:
  friend struct detail::MapAccess;

  static constexpr Error needs_area{ErrorCode::degenerate, "the map has no area; make it with Map::create"};
  static constexpr Error too_many_points{ErrorCode::over_limit,
                                         "there are more than max_points points; thin them out"};
  static constexpr Error needs_owner{
      ErrorCode::out_of_range, "the owner is nobody (0); number owners from 1, and clear land with erase"};

  static Result<void> validate(Span<const glm::vec2> points, std::size_t fewest) noexcept {
    if (points.size() < fewest) {
      return Error{ErrorCode::too_few,
                   fewest == 2 ? "a trail needs at least two points" : "a loop needs at least three points"};
    }
    if (points.size() > max_points) return too_many_points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (!playmath::detail::is_finite(points[i]))
        return Error{ErrorCode::not_finite, "a point holds a NaN or an infinity", i};
    }
    return {};
  }

  static Result<void> validate_rings(Span<const std::vector<glm::vec2>> rings) noexcept {
    if (rings.empty()) return Error{ErrorCode::too_few, "there must be at least one ring"};
    std::size_t points = 0;
    for (std::size_t i = 0; i < rings.size(); ++i) {
      points += rings[i].size();
      const Result<void> valid = points <= max_points ? validate(rings[i], 3) : too_many_points;
      if (!valid) return Error{valid.error().code, valid.error().message, i};
    }
    return {};
  }

  /// From a boundary and its holes, whose points are valid.
  template <class Ring>
  static Result<Map> make(Span<const Ring> rings) {
    float extent = 0;
    for (const glm::vec2 corner : rings[0])
      extent = (std::max)({extent, std::abs(corner.x), std::abs(corner.y)});
    if (extent < 1e-20F) return Error{ErrorCode::degenerate, "the map has no area"};
    if (extent > 1e20F) return Error{ErrorCode::out_of_range, "the map must lie within 1e20 of the origin"};
    Map map;
    map.land_.grid = detail::Grid(extent);
    detail::Polylines rounded;
    detail::Vector<detail::Point> path;
    for (const Ring& ring : rings) {
      detail::round_loop(map.land_.grid, ring, path);
      rounded.add(path);
    }
    if (const Result<void> made = detail::BoundaryMaker().make(map.land_, rounded); !made)
      return made.error();
    return map;
  }

  Result<void> validate_change(Span<const glm::vec2> points, std::size_t fewest) const noexcept {
    if (land_.twice_total == 0) return needs_area;
    return validate(points, fewest);
  }

  Result<Change> fill(Span<const glm::vec2> loop, Owner owner) {
    if (const Result<void> valid = validate_change(loop, 3); !valid) return valid.error();
    return editor_.paint(land_, loop, owner);
  }

  detail::Label label_at(glm::vec2 point) const noexcept {
    return playmath::detail::is_finite(point) ? land_.borders.label_at(land_.sample_point(point))
                                              : detail::outside;
  }

  detail::Land land_;
  detail::Editor editor_;
};

namespace detail {

/// The way to a map's insides, for code that takes its state out or puts one in.
struct MapAccess {
  static Land& land(Map& map) noexcept { return map.land_; }
  static const Land& land(const Map& map) noexcept { return map.land_; }
};

}  // namespace detail

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_MAP_HPP
