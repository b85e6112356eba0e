#ifndef PLAYMATH_TERRITORY_OWNER_HPP
#define PLAYMATH_TERRITORY_OWNER_HPP

#include <cstdint>

#include "../core/version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// Any number that the game chooses. An owner takes memory only while it holds land.
using Owner = std::uint32_t;

/// Holds all that is not owned.
inline constexpr Owner nobody = 0;

/// An entry of `Map::leaders` or `Change::gains`.
struct OwnerArea {
  Owner owner = nobody;  ///< Whose land it is.
  double area = 0;       ///< In the caller's units squared; negative for a loss.
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_OWNER_HPP
