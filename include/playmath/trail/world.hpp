#ifndef PLAYMATH_TRAIL_WORLD_HPP
#define PLAYMATH_TRAIL_WORLD_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../core/detail/envelope.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/detail/planar.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/checks.hpp"
#include "detail/drawing/ribbon_builder.hpp"
#include "detail/drawing/segments.hpp"
#include "detail/query/rectangle_query.hpp"
#include "detail/query/shape_cast.hpp"
#include "detail/saving/hashes.hpp"
#include "detail/saving/reader.hpp"
#include "detail/saving/writer.hpp"
#include "detail/state/store.hpp"
#include "detail/step/stepper.hpp"
#include "hit.hpp"
#include "query.hpp"
#include "ribbon.hpp"
#include "style.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail {

/// Heads, their trails, and obstacles. A head is a disc swept along its move and a trail is a chain of
/// capsules, so nothing tunnels; shapes that just touch have hit. A copy is a rollback snapshot.
///
/// Calls fail with ErrorCode::not_found, or give an empty optional, for a stale id and for an obstacle's
/// where they need a head; with not_finite for NaN or infinity; and with out_of_range beyond the limits in
/// style.hpp. A call that fails changes nothing.
class World {
  template <glm::length_t Size>
  using IfNotPlanar = std::enable_if_t<Size != 2>;

 public:
  /// An empty world with the default options.
  World() = default;

  /// Fails if the cell size or the wrapping arena is out of range.
  static Result<World> create(const Options& options = {}) {
    const Result<void> checked =
        detail::first_failure({detail::check_cell_size(options.cell_size), detail::check_wrap(options.wrap)});
    if (!checked) return checked.error();
    World world;
    world.store_ = detail::Store(options);
    return world;
  }

  /// A snapshot, without the last hits. It costs by what the source holds now.
  World(const World& other) { store_.copy_from(other.store_); }
  /// Allocates nothing if this world has held one as large.
  World& operator=(const World& other) {
    if (this != &other) store_.copy_from(other.store_);
    return *this;
  }
  /// Leaves the source empty.
  World(World&& other) noexcept { *this = std::move(other); }
  /// Leaves the source empty.
  World& operator=(World&& other) noexcept {
    store_ = std::exchange(other.store_, {});
    stepper_ = std::exchange(other.stepper_, {});
    return *this;
  }
  ~World() = default;

  /// A new head without a trail. A 3D game passes xz(position).
  Result<Id> add(glm::vec2 head, const Style& style = {}) {
    if (!detail::is_in_range(head)) return detail::bad_position(head);
    if (const Result<void> checked = detail::check_style(style, store_.torus()); !checked)
      return checked.error();
    return store_.add_player(head, style);
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<Id> add(glm::vec<Size, T, Q>, const Style& = {}) = delete;

  /// A wall along the line, or a disc around its one point, of the style's half_width. It never moves and
  /// hits nothing itself. To close a wall, repeat its first point. Error::index says which point is at fault.
  Result<Id> add_obstacle(Span<const glm::vec2> line, const Style& style = {}) {
    const Result<void> checked = detail::first_failure(
        {detail::check_line(line, store_.torus()), detail::check_style(style, store_.torus())});
    if (!checked) return checked.error();
    return store_.add_obstacle(style, [&](auto&& visit) {
      for (const glm::vec2 point : line) visit(point);
    });
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<Id> add_obstacle(std::initializer_list<glm::vec<Size, T, Q>>, const Style& = {}) = delete;

  /// Moves all heads at once over `dt` seconds; a head without a move stands still. Gives the first contact
  /// of each (mover, owner) pair, sorted by time, mover and owner. Heads that meet give a head_on each, which
  /// wins a tie with a trail hit. Trail can be hit from the moment it is laid to the moment it expires.
  ///
  /// The span lasts until the next step, assignment or shrink_to_fit; other calls leave it intact. A bad
  /// move, or one that repeats an id, fails the whole step, with its position in `moves` as Error::index.
  /// More than max_hits hits fail it with over_limit.
  Result<Span<const Hit>> step(Span<const Move> moves, float dt) & PLAYMATH_DETAIL_LIFETIMEBOUND {
    return stepper_.step(store_, moves, dt);
  }
  Result<Span<const Hit>> step(Span<const Move>, float) && = delete;

  /// Takes away the trail and leaves the head.
  Result<void> clear(Id id) {
    return edit(id, {}, [&](std::uint32_t record) { store_.trails().clear(record); });
  }

  /// Takes away a head with its trail, or an obstacle; the id becomes stale.
  Result<void> remove(Id id) {
    if (!contains(id)) return detail::stale_id();
    store_.remove(id);
    return {};
  }

  /// Takes away, once, the trail more than `length` behind the head. Hit::behind_head cuts a snake at the
  /// hit.
  Result<void> trim(Id id, float length) {
    return edit(id,
                detail::check_range(length, 0, detail::largest_float,
                                    "the length to keep must be finite and not negative"),
                [&](std::uint32_t record) { store_.trails().trim(record, length); });
  }

  /// Puts the head elsewhere, touching nothing on the way. The trail stays, with a gap of no length.
  Result<void> teleport(Id id, glm::vec2 to) {
    if (!detail::is_in_range(to)) return detail::bad_position(to);
    return edit(id, {}, [&](std::uint32_t record) {
      store_.trails().jump(record, store_.brought_in(detail::Strict2(to)), true);
    });
  }
  template <glm::length_t Size, class T, glm::qualifier Q, class = IfNotPlanar<Size>>
  Result<void> teleport(Id, glm::vec<Size, T, Q>) = delete;

  /// Takes effect at once, on the whole trail or obstacle. Raising a limit lets the trail grow; what has
  /// expired stays gone. The widths from set_half_width stay if the style's half_width is the present one.
  Result<void> set_style(Id id, const Style& style) {
    const Result<void> checked = detail::check_style(style, store_.torus());
    if (!is_obstacle(id)) {
      return edit(id, checked, [&](std::uint32_t record) { store_.trails().set_style(record, style); });
    }
    if (checked) store_.obstacles().set_style(store_.find(id).obstacle, style);
    return checked;
  }

  /// Changes the style's half_width for trail laid from now on, and for a head without a head_radius. The
  /// grace grows as far as the change needs, so that the head does not hit its own neck.
  Result<void> set_half_width(Id id, float half_width) {
    return edit(id, detail::check_half_width(half_width, store_.torus()),
                [&](std::uint32_t record) { store_.trails().set_half_width(record, half_width); });
  }

  /// Changes Options::cell_size, which no result depends on and no save holds, and rebuilds the index.
  Result<void> set_cell_size(std::optional<float> cell_size) {
    const Result<void> checked = detail::check_cell_size(cell_size);
    if (checked) store_.set_cell_size(cell_size);
    return checked;
  }

  /// Gives back spare and working memory, the last step's hits included. It changes no result.
  void shrink_to_fit() {
    detail::Store compact;
    compact.compact_from(store_);
    store_ = std::move(compact);
    stepper_ = {};
  }

  /// The number of heads.
  [[nodiscard]] std::size_t size() const noexcept { return store_.trails().records().size(); }

  /// The number of walls and discs.
  [[nodiscard]] std::size_t obstacle_count() const noexcept { return store_.obstacles().size(); }

  /// Whether the id names a head or an obstacle of this world.
  [[nodiscard]] bool contains(Id id) const noexcept { return store_.find(id).exists(); }

  /// False for a head, and for a stale id.
  [[nodiscard]] bool is_obstacle(Id id) const noexcept { return store_.find(id).obstacle != detail::none; }

  /// The sum of every step's dt, in seconds.
  [[nodiscard]] double clock() const noexcept { return store_.trails().clock(); }

  /// Options::wrap.
  [[nodiscard]] std::optional<Bounds> wrap() const noexcept {
    if (store_.torus() == nullptr) return std::nullopt;
    return store_.torus()->arena();
  }

  /// An index for the game's own arrays. It is below the most heads and obstacles that the world has held at
  /// once, stays the same while its holder exists, and passes to a later one after that.
  [[nodiscard]] std::optional<std::size_t> slot(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    return is_obstacle(id) ? store_.obstacles()[named.obstacle].slot
                           : store_.trails().profile(named.player).slot;
  }

  /// Where the head is; inside the arena if the world wraps.
  [[nodiscard]] std::optional<glm::vec2> head(Id id) const noexcept {
    const std::uint32_t record = store_.find(id).player;
    if (record == detail::none) return std::nullopt;
    return store_.trails()[record].head;
  }

  /// The style as it was given, with the latest half_width.
  [[nodiscard]] std::optional<Style> style(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    return is_obstacle(id) ? store_.obstacles()[named.obstacle].style
                           : store_.trails().profile(named.player).style;
  }

  /// The arc length from the tail to the head, gaps included, or that of a wall; 0 without a trail.
  [[nodiscard]] std::optional<float> length(Id id) const noexcept {
    if (!contains(id)) return std::nullopt;
    const detail::ArcRange arcs = detail::arc_range(store_, store_.find(id));
    return (arcs.head - arcs.tail).to_float();
  }

  /// Of all heads and obstacles, rising.
  [[nodiscard]] std::vector<Id> ids() const {
    std::vector<Id> all(size() + obstacle_count());
    *ids(all);
    return all;
  }

  /// Gives their number. A buffer shorter than size() + obstacle_count() fails with size_mismatch.
  Result<std::size_t> ids(Span<Id> out) const noexcept {
    if (out.size() < size() + obstacle_count()) return too_few_ids();
    Id* end = std::copy(store_.trails().ids().begin(), store_.trails().ids().end(), out.begin());
    store_.obstacles().for_each_record([&](std::uint32_t record) { *end++ = store_.obstacles()[record].id; });
    if (obstacle_count() != 0) std::sort(out.begin(), end);
    return size() + obstacle_count();
  }

  /// The ids whose head, trail or obstacle touches the rectangle, rising. The rectangle may reach across the
  /// seams of a wrapping arena. Empty for one that is inverted or not finite.
  [[nodiscard]] std::vector<Id> ids_in(Bounds rectangle) const {
    if (!detail::check_rectangle(rectangle)) return {};
    detail::Vector<Id> buffer(64);
    detail::IdSet found(buffer);
    detail::RectangleQuery::run(
        store_, rectangle, [&](Id id) { return found.has(id); },
        [&](Id id) {
          while (!found.add(id)) {
            buffer.resize(4 * buffer.size());
            found.move_to(buffer);
          }
        });
    return {buffer.data(), buffer.data() + found.sort()};
  }

  /// Gives their number, and uses the whole buffer as scratch. One that is too short fails with
  /// size_mismatch; size() + obstacle_count() always suffices.
  Result<std::size_t> ids_in(Bounds rectangle, Span<Id> out) const noexcept {
    if (const Result<void> checked = detail::check_rectangle(rectangle); !checked) return checked.error();
    detail::IdSet found(out);
    bool fits = true;
    detail::RectangleQuery::run(
        store_, rectangle, [&](Id id) { return !fits || found.has(id); },
        [&](Id id) { fits = found.add(id); });
    if (!fits) return too_few_ids();
    return found.sort();
  }

  /// What a disc would touch first on its way, with all heads and trails as they are now. Empty if nothing,
  /// and for a position out of range or a radius outside 0 to max_coordinate.
  [[nodiscard]] std::optional<Contact> sweep(glm::vec2 from, glm::vec2 to, float radius,
                                             const Filter& filter = {}) const noexcept {
    if (!detail::is_in_range(from) || !detail::is_in_range(to) || !detail::is_query_radius(radius) ||
        radius > max_coordinate) {
      return std::nullopt;
    }
    return detail::ShapeCast::sweep(store_, from, to, radius, filter);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> sweep(const From& from, const To& to, float radius,
                                                       const Filter& filter = {}) const noexcept {
    return sweep(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), radius, filter);
  }

  /// A sweep with a radius of 0.
  [[nodiscard]] std::optional<Contact> raycast(glm::vec2 from, glm::vec2 to,
                                               const Filter& filter = {}) const noexcept {
    return sweep(from, to, 0, filter);
  }
  template <class From = glm::vec2, class To = glm::vec2, playmath::detail::IfDropsZ<From, To> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> raycast(const From& from, const To& to,
                                                         const Filter& filter = {}) const noexcept {
    return raycast(playmath::detail::as_vec2(from), playmath::detail::as_vec2(to), filter);
  }

  /// The trail, head or obstacle whose edge is nearest, if that is within `max_distance`. Empty for a
  /// position out of range, or a distance that is negative or not finite.
  [[nodiscard]] std::optional<Contact> nearest(glm::vec2 point, float max_distance,
                                               const Filter& filter = {}) const noexcept {
    if (!detail::is_in_range(point) || !detail::is_query_radius(max_distance)) return std::nullopt;
    return detail::ShapeCast::nearest(store_, point, max_distance, filter);
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z std::optional<Contact> nearest(const Point& point, float max_distance,
                                                         const Filter& filter = {}) const noexcept {
    return nearest(playmath::detail::as_vec2(point), max_distance, filter);
  }

  /// How many points `points` writes; 0 for a stale id.
  [[nodiscard]] std::size_t point_count(Id id) const noexcept {
    std::size_t count = 0;
    if (contains(id)) detail::for_each_point(store_, store_.find(id), [&](glm::vec2, bool) { ++count; });
    return count;
  }

  /// Writes the center line from tail to head, without repeated points, and gives their number: 0, or 2 and
  /// more, or 1 for a disc. Unless `after_gap` is empty, it gets a 1 for each point that a gap, a teleport or
  /// a seam leads to and a 0 for the others. A buffer shorter than point_count fails with size_mismatch.
  Result<std::size_t> points(Id id, Span<glm::vec2> out, Span<std::uint8_t> after_gap = {}) const noexcept {
    if (!contains(id)) return detail::stale_id();
    const std::size_t count = point_count(id);
    if (out.size() < count || (!after_gap.empty() && after_gap.size() < count)) {
      return Error{ErrorCode::size_mismatch, "a buffer is too short for the trail; size it with point_count"};
    }
    std::size_t index = 0;
    detail::for_each_point(store_, store_.find(id), [&](glm::vec2 point, bool starts_piece) {
      if (!after_gap.empty()) after_gap[index] = starts_piece && index != 0 ? 1 : 0;
      out[index++] = point;
    });
    return count;
  }

  /// How many vertices `ribbon` writes; 0 for a stale id or bad options.
  [[nodiscard]] std::size_t ribbon_size(Id id, const RibbonOptions& options = {}) const noexcept {
    if (!contains(id) || !detail::check_ribbon(options)) return 0;
    return detail::RibbonBuilder::build(store_, store_.find(id), options, nullptr);
  }

  /// Writes a trail or a wall as one counter-clockwise triangle strip from tail to head, with flat ends, and
  /// gives the number of vertices. A buffer shorter than ribbon_size fails with size_mismatch.
  Result<std::size_t> ribbon(Id id, Span<RibbonVertex> out,
                             const RibbonOptions& options = {}) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return detail::stale_id();
    if (const Result<void> checked = detail::check_ribbon(options); !checked) return checked.error();
    if (!detail::RibbonBuilder::surely_fits(store_, named, out.size()) &&
        out.size() < ribbon_size(id, options)) {
      return Error{ErrorCode::size_mismatch,
                   "the buffer is too short for the ribbon; size it with ribbon_size"};
    }
    return detail::RibbonBuilder::build(store_, named, options, out.data());
  }

  /// For desync checks: worlds that were given the same calls have the same hash, in whatever order the moves
  /// of a step came. Equal hashes do not prove equal state; equal saves do. Its cost grows with the heads
  /// alone.
  [[nodiscard]] std::uint64_t hash() const noexcept { return detail::world_hash(store_); }

  /// A hash of what one player or obstacle is now, to find who differs between two peers. Its id, its slot,
  /// the clock and what has expired have no say. Its cost grows with the trail.
  [[nodiscard]] std::optional<std::uint64_t> hash_of(Id id) const noexcept {
    const detail::Named named = store_.find(id);
    if (!named.exists()) return std::nullopt;
    if (is_obstacle(id)) return store_.obstacles()[named.obstacle].hash;
    return detail::player_hash(store_.trails(), store_.trails()[named.player]);
  }

  /// The whole state, as bytes that are the same on every platform and that every later release can load.
  [[nodiscard]] std::vector<std::byte> save() const {
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::world, detail::world_body(store_));
  }

  /// How many bytes `save` writes.
  [[nodiscard]] std::size_t save_size() const noexcept {
    return playmath::detail::save_size(detail::world_body(store_));
  }

  /// Gives the number of bytes written. A buffer shorter than save_size fails with size_mismatch.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return playmath::detail::save_to_buffer(playmath::detail::SaveKind::world, detail::world_body(store_),
                                            out);
  }

  /// A world that plays on exactly as the saved one. The bytes may be anything: it fails with corrupt or
  /// unsupported, in time and memory that follow their length.
  static Result<World> load(Span<const std::byte> bytes) {
    World world;
    if (const Result<void> read = detail::Reader::load_world(bytes, world.store_); !read) return read.error();
    return world;
  }

  /// One player with its style, trail, gaps, widths and ages, or one obstacle, for load_player.
  Result<std::vector<std::byte>> save_player(Id id) const {
    if (!contains(id)) return detail::stale_id();
    return playmath::detail::save_to_vector(playmath::detail::SaveKind::player,
                                            detail::player_body(store_, store_.find(id)));
  }

  /// How many bytes save_player writes; 0 for a stale id.
  [[nodiscard]] std::size_t save_size(Id id) const noexcept {
    return contains(id) ? playmath::detail::save_size(detail::player_body(store_, store_.find(id))) : 0;
  }

  /// Gives the number of bytes written. A buffer shorter than save_size(id) fails with size_mismatch.
  Result<std::size_t> save_player(Id id, Span<std::byte> out) const noexcept {
    if (!contains(id)) return detail::stale_id();
    return playmath::detail::save_to_buffer(playmath::detail::SaveKind::player,
                                            detail::player_body(store_, store_.find(id)), out);
  }

  /// Adds what save_player wrote, under a new id, with its trail as old as it was then. Fails as `load` does,
  /// and with unsupported if the two worlds do not wrap alike.
  Result<Id> load_player(Span<const std::byte> bytes) { return detail::Reader::load_one(bytes, store_); }

 private:
  static Error too_few_ids() noexcept {
    return {ErrorCode::size_mismatch,
            "the buffer is too short for the ids; size() + obstacle_count() suffices"};
  }

  template <class Change>
  Result<void> edit(Id id, const Result<void>& checked, Change&& change) {
    const detail::Named named = store_.find(id);
    if (named.player == detail::none) return named.exists() ? detail::not_a_head() : detail::stale_id();
    if (checked) change(named.player);
    return checked;
  }

  detail::Store store_;
  detail::Stepper stepper_;
};

}  // namespace trail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_WORLD_HPP
