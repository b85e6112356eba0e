#ifndef PLAYMATH_C_DETAIL_CONVERT_HPP
#define PLAYMATH_C_DETAIL_CONVERT_HPP

// The values that modules share, from C's structs to C++'s and back.
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <optional>
#include <playmath/core/pixel_rect.hpp>
#include <playmath/core/region.hpp>
#include <playmath/core/rng.hpp>
#include <playmath/core/span.hpp>
#include <playmath/hex/tile.hpp>
#include <type_traits>
#include <vector>

#include "call.hpp"

namespace playmath::c {

inline glm::vec2 to_cpp(PlaymathVec2 v) noexcept { return {v.x, v.y}; }
inline glm::vec3 to_cpp(PlaymathVec3 v) noexcept { return {v.x, v.y, v.z}; }
inline Bounds to_cpp(PlaymathBounds2 bounds) noexcept { return {to_cpp(bounds.lower), to_cpp(bounds.upper)}; }
inline hex::Tile to_cpp(PlaymathHexTile tile) noexcept { return {tile.q, tile.r}; }

inline glm::quat to_cpp(PlaymathQuat q) noexcept {
  glm::quat quat;
  quat.x = q.x;
  quat.y = q.y;
  quat.z = q.z;
  quat.w = q.w;
  return quat;
}

inline glm::mat4 to_cpp(const PlaymathMat4& given) noexcept {
  glm::mat4 matrix;
  for (glm::length_t i = 0; i < 16; ++i) matrix[i / 4][i % 4] = given.m[i];
  return matrix;
}

inline PlaymathVec2 to_c(glm::vec2 v) noexcept { return {v.x, v.y}; }
inline PlaymathVec3 to_c(glm::vec3 v) noexcept { return {v.x, v.y, v.z}; }
inline PlaymathVec4 to_c(glm::vec4 v) noexcept { return {v.x, v.y, v.z, v.w}; }
inline PlaymathQuat to_c(glm::quat q) noexcept { return {q.x, q.y, q.z, q.w}; }
inline PlaymathBounds2 to_c(Bounds bounds) noexcept { return {to_c(bounds.lower), to_c(bounds.upper)}; }
inline PlaymathPixelRect to_c(PixelRect rect) noexcept { return {rect.x, rect.y, rect.width, rect.height}; }
inline PlaymathCrossing to_c(const Exit& exit) noexcept {
  return {exit.time, to_c(exit.point), to_c(exit.normal)};
}
inline PlaymathHexTile to_c(hex::Tile tile) noexcept { return {tile.q, tile.r}; }

inline PlaymathMat4 to_c(const glm::mat4& matrix) noexcept {
  PlaymathMat4 result;
  for (glm::length_t i = 0; i < 16; ++i) result.m[i] = matrix[i / 4][i % 4];
  return result;
}

/// `to_c` as a value, for `deliver`.
inline constexpr auto as_c = [](const auto& item) { return to_c(item); };

/// Only PLAYMATH_UNSET itself is empty, so that any other negative number gets playmath's error.
inline std::optional<float> unless_unset(float value) noexcept {
  return value == PLAYMATH_UNSET ? std::nullopt : std::optional<float>(value);
}

/// A caller's list as the C++ type of the same layout, without a copy.
template <class To, class From>
Span<To> view_as(From* items, std::int32_t count) noexcept {
  static_assert(sizeof(To) == sizeof(From) && alignof(To) <= alignof(From),
                "compile the C library without GLM's aligned types");
  return {reinterpret_cast<To*>(items), static_cast<std::size_t>(count)};
}

template <class T, class Out>
PlaymathCode give(const Result<T>& result, Out* out) noexcept {
  if (result) *out = to_c(*result);
  return code_of(result);
}

template <class T, class Out>
void give(const std::optional<T>& answer, Out* out, PlaymathBool* found) noexcept {
  *out = answer ? to_c(*answer) : Out{};
  *found = answer.has_value();
}

/// Lends the caller's generator to `draw`, and moves it on only if that succeeds.
template <class Draw>
PlaymathCode with_rng(PlaymathRng* state, const Draw& draw) {
  Rng rng(*state);
  const PlaymathCode code = call({}, [&] { return draw(rng); });
  if (code == PLAYMATH_OK) *state = rng.state();
  return code;
}

using Rings = std::vector<std::vector<glm::vec2>>;

inline Result<Rings> split_rings(Span<const glm::vec2> points, Span<const PlaymathRing> rings) {
  constexpr const char* mismatch = "the rings' point counts must add up to the number of points";
  Rings split;
  std::size_t used = 0;
  for (const PlaymathRing& ring : rings) {
    const auto size = static_cast<std::size_t>(ring.point_count);
    if (size > points.size() - used) return Error{ErrorCode::size_mismatch, mismatch, split.size()};
    split.emplace_back(points.begin() + used, points.begin() + used + size);
    used += size;
  }
  if (used != points.size()) return Error{ErrorCode::size_mismatch, mismatch};
  return split;
}

/// For a call that fills the caller's buffer itself. Counting takes about as long as filling, so
/// `count_needed` is asked only if the buffer is short.
template <class CountNeeded>
PlaymathCode filled(const Result<std::size_t>& written, std::int32_t capacity, std::int32_t* count,
                    const CountNeeded& count_needed) {
  if (!written && written.error().code != ErrorCode::size_mismatch) return fail(written.error());
  return make_room(written ? *written : count_needed(), capacity, count);
}

template <class Object>
PlaymathCode save(const Object& object, std::uint8_t* out, std::int32_t capacity, std::int32_t* count) {
  return filled(object.save(view_as<std::byte>(out, capacity)), capacity, count,
                [&] { return object.save_size(); });
}

}  // namespace playmath::c

#endif  // PLAYMATH_C_DETAIL_CONVERT_HPP
