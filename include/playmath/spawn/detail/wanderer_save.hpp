#ifndef PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP
#define PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../../core/detail/bits.hpp"
#include "../../core/detail/envelope.hpp"
#include "../../core/result.hpp"
#include "../../core/rng.hpp"
#include "../../core/version.hpp"
#include "../wander_options.hpp"
#include "legs.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace spawn {
namespace detail {

/// All that a Wanderer is.
struct WanderState {
  Leg leg;
  Strict walked;  ///< Along the leg.
  Rng rng;
  std::uint64_t arrivals = 0;
  glm::vec2 position{0, 0};
  WanderOptions options;
};

/// The body of a save; docs/format.md is the specification.
template <class Writer>
void write_wanderer(Writer& out, const WanderState& state) noexcept {
  const auto point = [&](glm::vec2 value) {
    out.f32(value.x);
    out.f32(value.y);
  };
  const Leg& leg = state.leg;
  out.f32(state.options.speed);
  out.f32(state.options.arrival_radius);
  out.f32(state.options.margin);
  out.u8(state.options.roam == Roam::bounce ? 1 : 0);
  out.u64(state.rng.state());
  out.varint(state.arrivals);
  point(state.position);
  point(leg.target);
  point(leg.from);
  for (const Strict number : {leg.heading.x, leg.heading.y, leg.length, state.walked})
    out.f64(number.value());
  out.u8(static_cast<std::uint8_t>(leg.end));
  out.u8(leg.has_wall ? 1 : 0);
  if (leg.has_wall) point(leg.wall);
}

/// The message of the first rule that the finite numbers of a state break, or null. Whether it suits a region
/// shows only when it steps, which never takes it outside.
inline const char* flaw_in(const WanderState& state) noexcept {
  const WanderOptions& options = state.options;
  const Leg& leg = state.leg;
  if (options.speed < 0 || options.arrival_radius < 0 || options.margin < 0)
    return "the save holds a negative speed, arrival radius or margin";
  if (magnitude(leg.heading.x) > 2 || magnitude(leg.heading.y) > 2 ||
      magnitude(dot(leg.heading, leg.heading) - 1) > 0x1p-40)
    return "the save holds a heading that is not of unit length";
  // A detour ends nearer the target than it starts, so it is less than twice as long as the straight way.
  if (leg.length < 0 ||
      leg.length > length(Strict2(leg.target) - Strict2(leg.from)) * (leg.end == LegEnd::detour ? 2 : 1))
    return "the save holds a leg whose length is negative, or goes past its target";
  if (state.walked < 0 || state.walked > leg.length)
    return "the save holds a wanderer that is not between the ends of its leg";
  if (leg.has_wall && options.roam != Roam::bounce)
    return "the save holds a wall for a wanderer that does not bounce";
  return nullptr;
}

inline Result<WanderState> read_wanderer(Span<const std::byte> bytes) noexcept {
  Result<ByteReader> opened = open_envelope(SaveKind::wanderer, bytes);
  if (!opened) return opened.error();
  ByteReader& in = *opened;
  const auto finite = [&](auto number) {
    if (!is_finite(number)) in.fail("the save holds a NaN or an infinity");
    return number;
  };
  const auto point = [&] {
    const float x = finite(in.f32());
    return glm::vec2(x, finite(in.f32()));
  };
  const auto below = [&](unsigned count) {
    const std::uint8_t number = in.u8();
    if (number >= count) in.fail("the save holds a kind of roaming, of leg or of wall that does not exist");
    return number;
  };

  WanderState state;
  Leg& leg = state.leg;
  for (float* number : {&state.options.speed, &state.options.arrival_radius, &state.options.margin})
    *number = finite(in.f32());
  state.options.roam = below(2) == 1 ? Roam::bounce : Roam::targets;
  state.rng = Rng(in.u64());
  state.arrivals = in.varint();
  for (glm::vec2* place : {&state.position, &leg.target, &leg.from}) *place = point();
  for (Strict* number : {&leg.heading.x, &leg.heading.y, &leg.length, &state.walked})
    *number = finite(in.f64());
  leg.end = static_cast<LegEnd>(below(3));
  leg.has_wall = below(2) == 1;
  if (leg.has_wall) leg.wall = point();
  if (const Result<void> whole = finish_reading(in); !whole) return whole.error();
  if (const char* flaw = flaw_in(state)) return Error{ErrorCode::corrupt, flaw};
  return state;
}

}  // namespace detail
}  // namespace spawn
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_SPAWN_DETAIL_WANDERER_SAVE_HPP
