#ifndef PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP
#define PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>  // std::data, std::size

#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "mesh_solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

template <class Indices>
using IndexOf = std::decay_t<decltype(*std::data(std::declval<const Indices&>()))>;

/// Holds for integers in a container or an array that the plain overload cannot take. A braced list has no
/// type to deduce, so it never comes here.
template <class Indices>
using IfOtherIndices = std::enable_if_t<std::is_integral_v<IndexOf<Indices>> &&
                                            !std::is_same_v<IndexOf<Indices>, std::uint32_t> &&
                                            !std::is_convertible_v<Indices&, Span<const std::uint32_t>> &&
                                            !std::is_convertible_v<Indices, Span<const std::uint32_t>>,
                                        int>;

template <class Indices>
Result<Vector<std::uint32_t>> to_uint32_indices(const Indices& indices) {
  const auto count = static_cast<std::size_t>(std::size(indices));
  if (count / 3 > max_triangles) return too_many_triangles;
  Vector<std::uint32_t> converted(count);
  for (std::size_t i = 0; i < count; ++i) {
    const IndexOf<Indices> index = std::data(indices)[i];
    // A negative index wraps to more than 32 bits.
    if (static_cast<std::uint64_t>(index) >> 32U != 0) {
      return Error{ErrorCode::out_of_range, "an index is negative or does not fit in 32 bits", i};
    }
    converted[i] = static_cast<std::uint32_t>(index);
  }
  return converted;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_INDEX_TYPES_HPP
