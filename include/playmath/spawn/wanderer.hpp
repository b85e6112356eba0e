#ifndef PLAYMATH_SPAWN_WANDERER_HPP
#define PLAYMATH_SPAWN_WANDERER_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <type_traits>
#include <vector>

#include "../core/detail/bits.hpp"
#include "../core/detail/envelope.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/region_support.hpp"
#include "../core/detail/strict.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"
#include "../core/rng.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/detour.hpp"
#include "detail/inset.hpp"
#include "detail/legs.hpp"
#include "detail/wanderer_save.hpp"
#include "slide.hpp"
#include "wander_options.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {

/// The most targets that one Wanderer::step may reach.
inline constexpr int max_arrivals_per_step = 10'000;

/// Something that walks about a region for ever, in straight legs, and never leaves it. Each carries its own
/// generator and the unused part of a step goes into the next leg, so its path depends neither on the tick
/// rate nor on other wanderers. It is trivially copyable and allocates only the vector that `save` returns.
class Wanderer {
 public:
  /// At the origin, with the default options; its first step chooses a target.
  Wanderer() = default;

  /// Starts at a point of the region, with its first target chosen. Takes one number from `rng` as its seed.
  /// A point nearer the border than the margin is first moved clear, by up to twice the margin.
  template <class Region>
  static Result<Wanderer> create(const Region& region, Rng& rng, glm::vec2 position,
                                 const WanderOptions& options = {}) {
    Wanderer wanderer;
    if (const Result<void> set = wanderer.set_speed(options.speed); !set) return set.error();
    if (!detail::is_finite(position) || !detail::is_finite(options.arrival_radius)) {
      return Error{ErrorCode::not_finite, "a wanderer's position and arrival radius must be finite"};
    }
    if (options.arrival_radius < 0)
      return Error{ErrorCode::out_of_range, "an arrival radius cannot be negative"};
    if (const Result<void> valid = detail::validate_margin<Region>(options.margin); !valid)
      return valid.error();
    const auto& room = detail::inset(region, options.margin);
    const std::optional<glm::vec2> start = detail::room_near(room, position);
    if (!start) return outside;
    wanderer.state_.options = options;
    wanderer.state_.rng = Rng(rng());
    wanderer.state_.position = *start;
    wanderer.set_out(room, std::nullopt);
    return wanderer;
  }
  /// GLM would keep (x, y) of a 3D position: pass xz(position).
  template <class Region, glm::length_t Size, class T, glm::qualifier Q,
            std::enable_if_t<(Size > 2), int> = 0>
  static Result<Wanderer> create(const Region&, Rng&, const glm::vec<Size, T, Q>&,
                                 const WanderOptions& = {}) = delete;

  /// Where it is now.
  [[nodiscard]] glm::vec2 position() const noexcept { return state_.position; }
  /// The unit vector along which it walks.
  [[nodiscard]] glm::vec2 heading() const noexcept { return state_.leg.heading.to_vec2(); }
  /// Where it is walking to.
  [[nodiscard]] glm::vec2 target() const noexcept { return state_.leg.target; }
  /// How many targets it has reached.
  [[nodiscard]] std::uint64_t arrivals() const noexcept { return state_.arrivals; }
  /// In units per second.
  [[nodiscard]] float speed() const noexcept { return state_.options.speed; }
  /// How near a target counts as there.
  [[nodiscard]] float arrival_radius() const noexcept { return state_.options.arrival_radius; }
  /// How it chooses where to go next.
  [[nodiscard]] Roam roam() const noexcept { return state_.options.roam; }
  /// How far it keeps from the border: the radius of its body.
  [[nodiscard]] float margin() const noexcept { return state_.options.margin; }

  /// Units per second; 0 stands still. The path stays the same.
  Result<void> set_speed(float speed) noexcept {
    if (!detail::is_finite(speed)) return Error{ErrorCode::not_finite, "a wanderer's speed must be finite"};
    if (speed < 0) return Error{ErrorCode::out_of_range, "a wanderer's speed cannot be negative"};
    state_.options.speed = speed;
    return {};
  }

  /// Walks for `dt` seconds. If the region has changed and the step would end outside it, the wanderer turns
  /// instead, and one that a new wall is too near is moved clear as by `create`. Fails, and changes nothing,
  /// if `dt` is negative or not finite, if the region no longer holds the wanderer, or past
  /// max_arrivals_per_step.
  template <class Region>
  Result<void> step(const Region& region, float dt) {
    if (!detail::is_finite(dt)) return Error{ErrorCode::not_finite, "dt must be finite"};
    if (dt < 0) return Error{ErrorCode::out_of_range, "dt cannot be negative"};
    if (!detail::has_walls<Region> && margin() > 0) return detail::validate_margin<Region>(margin());
    const auto& room = detail::inset(region, margin());
    const detail::Strict distance = detail::Strict(speed()) * dt;
    if (state_.walked + distance < state_.leg.length && move_to(room, state_.walked + distance)) return {};

    Wanderer next = *this;
    const Result<void> walked = next.walk_on(room, distance);
    if (walked) *this = next;
    return walked;
  }

  /// Moves it as `slide` would, and fails where that does. It keeps its target, and goes on as after
  /// `set_target`.
  template <class Region>
  Result<void> push(const Region& region, glm::vec2 offset) {
    const Result<glm::vec2> moved = spawn::slide(region, position(), offset, margin());
    if (!moved) return moved.error();
    if (*moved != position()) keep_target_from(*moved);
    return {};
  }

  /// Gives it a point of the region to walk to, after which it roams on. It slides round a corner that is in
  /// the way, but looks for no path: where it can get no nearer, it takes a target of its own and counts no
  /// arrival.
  template <class Region>
  Result<void> set_target(const Region& region, glm::vec2 target) {
    if (!detail::is_finite(target)) return Error{ErrorCode::not_finite, "a wanderer's target must be finite"};
    if (!region.contains(target))
      return Error{ErrorCode::out_of_range,
                   "the target is outside the region; take the region's closest_point to it"};
    detail::Leg& leg = state_.leg;
    if (leg.end != detail::LegEnd::chosen && !leg.has_wall && leg.target == target) return {};
    leg.target = target;
    leg.has_wall = false;
    keep_target_from(position());
    return {};
  }

  template <class Region, class Point, detail::IfDropsZ<Point> = 0>
  Result<void> push(const Region&, const Point&) = delete;
  template <class Region, class Point, detail::IfDropsZ<Point> = 0>
  Result<void> set_target(const Region&, const Point&) = delete;

  /// All of its state, without the region, as bytes that are the same on every platform and open in every
  /// later release.
  [[nodiscard]] std::vector<std::byte> save() const {
    return detail::save_to_vector(detail::SaveKind::wanderer,
                                  [this](auto& out) { detail::write_wanderer(out, state_); });
  }
  /// How many bytes that is: from 100 to 117.
  [[nodiscard]] std::size_t save_size() const noexcept {
    return detail::save_size([this](auto& out) { detail::write_wanderer(out, state_); });
  }
  /// The same into the start of a buffer, and gives the size. Fails if the buffer is too short.
  Result<std::size_t> save(Span<std::byte> out) const noexcept {
    return detail::save_to_buffer(
        detail::SaveKind::wanderer, [this](auto& writer) { detail::write_wanderer(writer, state_); }, out);
  }

  /// A wanderer that walks on exactly as the saved one would, given the same region. Fails on bytes that are
  /// truncated, damaged, newer, or hold a state that no wanderer can be in.
  static Result<Wanderer> load(Span<const std::byte> bytes) noexcept {
    const Result<detail::WanderState> state = detail::read_wanderer(bytes);
    if (!state) return state.error();
    Wanderer wanderer;
    wanderer.state_ = *state;
    return wanderer;
  }

 private:
  static constexpr Error outside{ErrorCode::out_of_range,
                                 "the wanderer is outside the region, or has no room for its margin; create "
                                 "one at a point that the region contains"};

  void begin(const detail::Leg& leg) noexcept {
    state_.leg = leg;
    state_.walked = 0;
  }

  /// For a target of its own choice.
  template <class Region>
  void set_out(const Region& region, std::optional<glm::vec2> wall) {
    begin(roam() == Roam::bounce ? detail::leg_to_border(region, state_.rng, position(), wall)
                                 : detail::leg_to_target(region, state_.rng, position(), arrival_radius()));
  }

  /// Leaves finding the way to the next step, by a detour of no length, so that many pushes cost one search.
  void keep_target_from(glm::vec2 place) noexcept {
    detail::Leg& leg = state_.leg;
    if (place != leg.target) leg.heading = detail::Leg::between(place, leg.target).heading;
    state_.position = leg.from = place;
    state_.walked = leg.length = 0;
    leg.end = detail::LegEnd::detour;
  }

  template <class Region>
  void head_for_target(const Region& region) {
    const detail::Leg& last = state_.leg;
    std::optional<detail::Leg> leg =
        detail::leg_toward(region, position(), last.target, last.has_wall ? 0 : arrival_radius());
    if (!leg) return set_out(region, std::nullopt);
    leg->wall = last.wall;
    leg->has_wall = last.has_wall;
    begin(*leg);
  }

  /// Along the leg, unless that is outside by more than rounding.
  template <class Region>
  bool move_to(const Region& region, detail::Strict walked) {
    const std::optional<glm::vec2> point = detail::round_into(region, state_.leg.at(walked));
    if (!point) return false;
    state_.position = *point;
    state_.walked = walked;
    return true;
  }

  template <class Region>
  Result<void> walk_on(const Region& region, detail::Strict distance) {
    const std::optional<glm::vec2> start = detail::room_near(region, position());
    if (!start) return outside;
    if (*start != position()) keep_target_from(*start);
    const detail::Leg& leg = state_.leg;
    for (int legs = 0; legs <= max_arrivals_per_step; ++legs) {
      const detail::Strict rest = leg.length - state_.walked;
      if (distance < rest ? move_to(region, state_.walked + distance) : distance <= 0 && rest <= 0) return {};
      const bool is_at_end = distance >= rest && move_to(region, leg.length);
      if (is_at_end) distance = distance - rest;
      if (is_at_end && leg.end != detail::LegEnd::detour) {
        state_.arrivals += rest > 0 || leg.end == detail::LegEnd::kept ? 1U : 0U;
        set_out(region, leg.wall_at_target());
      } else if (leg.end == detail::LegEnd::chosen || (!is_at_end && state_.walked <= 0 && legs > 0)) {
        // The second case is a way just found, yet closed: the region's `exit` and `contains` disagree.
        set_out(region, std::nullopt);
      } else {
        head_for_target(region);
      }
    }
    return Error{ErrorCode::over_limit,
                 "the step would reach more than spawn::max_arrivals_per_step targets; shorten it, or give "
                 "the wanderer more room"};
  }

  detail::WanderState state_;
};

}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_WANDERER_HPP
