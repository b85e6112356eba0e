#ifndef PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP
#define PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP

#include <cstddef>

#include "../../core/detail/simd.hpp"
#include "point_map.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {
namespace detail {

inline namespace PLAYMATH_DETAIL_SIMD {

/// `map_point` on packed x, y, z floats, for as many whole Triples as `count` points fill. Returns the number
/// of points that it did.
inline std::size_t map_packed(const PointMap<float>& map, const float* in, float* out,
                              std::size_t count) noexcept {
  const auto splat = [](const glm::vec3& v) { return Triples::splat(v.x, v.y, v.z); };
  const Triples from = splat(map.from), to = splat(map.to);
  const Triples by_x = splat(map.linear[0]), by_y = splat(map.linear[1]), by_z = splat(map.linear[2]);
  const std::size_t whole = count - count % Wide::lanes;
  for (std::size_t at = 0; at < 3 * whole; at += 3 * Wide::lanes) {
    const Triples offset = Triples::load(in + at) - from;
    Triples moved = by_x * spread<0>(offset);
    moved = multiply_add(by_y, spread<1>(offset), moved);
    moved = multiply_add(by_z, spread<2>(offset), moved);
    (moved + to).store(out + at);
  }
  return whole;
}

template <class T>
void map_points(const PointMap<T>& shared, const glm::vec<3, T>* in, glm::vec<3, T>* out,
                std::size_t count) noexcept {
  const PointMap<T> map = shared;  // `out` could alias the original, for all that the compiler knows
  std::size_t done = 0;
  if constexpr (is_vectorized<T> && sizeof(glm::vec<3, T>) == 3 * sizeof(T)) {
    done = map_packed(map, reinterpret_cast<const float*>(in), reinterpret_cast<float*>(out), count);
  }
  for (; done < count; ++done) out[done] = map_point(map, in[done]);
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace detail
}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_DETAIL_POINT_BATCH_HPP
