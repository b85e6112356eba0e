#ifndef PLAYMATH_DICE_DETAIL_LOOKUP_HPP
#define PLAYMATH_DICE_DETAIL_LOOKUP_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/version.hpp"
#include "../reading.hpp"
#include "solid.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// How the face nearest to a direction is found.
enum class Search {
  /// Three faces along the axes and their opposites: the largest coordinate wins.
  cube,
  /// Faces that mirror in all three axes, as on a d8, d12 or d20: only the first octant's, four at most, are
  /// compared, and the signs of the coordinates say which mirror image is meant.
  octant,
  /// Faces that mirror in X and each have an opposite, as on a d10 or d14. One of each such set of four is
  /// compared, four at most: the set's best score is |x part| + |y and z part|, whose signs say which is
  /// meant.
  quadrant,
  /// Every face is compared.
  every_face,
  /// The die was moved from.
  none,
};

/// A Search that a move leaves as `none`, so that a read picks its search and finds an empty die in one test.
struct OwnedSearch {
  Search kind = Search::every_face;

  OwnedSearch() = default;
  OwnedSearch(const OwnedSearch&) = default;
  OwnedSearch(OwnedSearch&& other) noexcept : kind(std::exchange(other.kind, Search::none)) {}
  OwnedSearch& operator=(const OwnedSearch&) = default;
  OwnedSearch& operator=(OwnedSearch&& other) noexcept {
    kind = other.kind;
    other.kind = Search::none;  // last, as a vector that is moved to itself may empty itself
    return *this;
  }
  ~OwnedSearch() = default;
};

inline constexpr std::size_t most_candidates = 4;

/// Aims, a column each, ready to load into registers.
template <std::size_t Size>
struct AimBlock {
  float x[Size];
  float y[Size];
  float z[Size];
  float rest_sign[Size];
  float key[Size];

  /// Sets this column and all that follow it.
  void fill_from(std::size_t column, const Aim& aim, std::size_t face) noexcept {
    for (; column < Size; ++column) {
      x[column] = static_cast<float>(aim.shown.x);
      y[column] = static_cast<float>(aim.shown.y);
      z[column] = static_cast<float>(aim.shown.z);
      rest_sign[column] = static_cast<float>(aim.rest_sign);
      key[column] = static_cast<float>(2 * face);
    }
  }
};

/// The most lanes under any instruction set.
inline constexpr std::size_t widest_register = 8;

// A search ends in a key, the index of a finished reading. For Search::every_face it is twice the face.
inline constexpr std::uint32_t cocked_key = 1;
inline constexpr std::uint32_t negative_x_key = 2;
inline constexpr std::uint32_t negative_z_key = 4;
inline constexpr std::uint32_t negative_y_key = 8;
inline constexpr std::uint32_t candidate_key = 16;

/// A die as reading needs it.
struct Lookup {
  OwnedSearch search;
  AimBlock<most_candidates> candidates{};      ///< For Search::octant and Search::quadrant.
  Vector<AimBlock<4>> packed;                  ///< For Search::every_face on one die: four faces a block.
  Vector<AimBlock<widest_register>> repeated;  ///< For Search::every_face on many: one face a block.
  Vector<Reading> readings;                    ///< By key, without their tilts.
};

inline void add_readings(Lookup& lookup, const Solid& solid, std::size_t face) {
  lookup.readings.push_back({State::flat, solid.faces[face].value, static_cast<int>(face), 0});
  lookup.readings.push_back({State::cocked, solid.faces[face].value, static_cast<int>(face), 0});
}

inline bool same_aim(const glm::dvec3& a, const glm::dvec3& b) noexcept {
  return glm::dot(a - b, a - b) < 1e-13;
}

/// The mirror image that a key's signs stand for. In a quadrant search, y and z share one sign.
inline glm::dvec3 image_of(const glm::dvec3& aim, std::uint32_t key, Search search) noexcept {
  const auto sign = [key](std::uint32_t negative) { return (key & negative) != 0 ? -1.0 : 1.0; };
  return aim * glm::dvec3(sign(negative_x_key), sign(negative_y_key),
                          sign(search == Search::quadrant ? negative_y_key : negative_z_key));
}

/// One aim for each set of mirror images, or nothing if they are too many or one face is no rest.
inline Vector<glm::dvec3> folded_aims(const Solid& solid, Search search) {
  Vector<glm::dvec3> folded;
  for (const Aim& aim : solid.aims) {
    const glm::dvec3 image =
        search == Search::quadrant
            ? glm::dvec3(std::abs(aim.shown.x), aim.shown.y, aim.shown.z)
            : glm::dvec3(std::abs(aim.shown.x), std::abs(aim.shown.y), std::abs(aim.shown.z));
    const glm::dvec3 twin = image_of(image, negative_y_key, search);
    bool known = false;
    for (const glm::dvec3& other : folded) known = known || same_aim(other, image) || same_aim(other, twin);
    if (!known) folded.push_back(image);
    if (folded.size() > most_candidates || aim.rest_sign == 0) return {};
  }
  return folded;
}

/// For an octant search, which may turn out to be a cube's, or a quadrant search. It has no readings unless
/// every mirror image of every face is a face.
inline Lookup mirrored_lookup(const Solid& solid, Search search) {
  Vector<glm::dvec3> folded = folded_aims(solid, search);
  if (folded.empty()) return {};
  const glm::dvec3 axes[] = {glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0), glm::dvec3(0, 0, 1)};
  bool is_cube = search == Search::octant && folded.size() == 3;
  for (const glm::dvec3& aim : folded) {
    is_cube = is_cube && (same_aim(aim, axes[0]) || same_aim(aim, axes[1]) || same_aim(aim, axes[2]));
  }
  for (std::size_t i = 0; is_cube && i < 3; ++i) folded[i] = axes[i];

  Lookup lookup;
  lookup.search.kind = is_cube ? Search::cube : search;
  for (std::size_t candidate = 0; candidate < most_candidates; ++candidate) {
    const glm::dvec3 aim = folded[candidate < folded.size() ? candidate : folded.size() - 1];
    lookup.candidates.fill_from(candidate, {aim}, 0);
    for (std::uint32_t key = 0; key < candidate_key; key += 2) {
      const glm::dvec3 image = image_of(aim, key, search);
      std::size_t face = 0;
      while (face < solid.aims.size() && !same_aim(solid.aims[face].shown, image)) ++face;
      if (face == solid.aims.size()) return {};
      add_readings(lookup, solid, face);
    }
  }
  return lookup;
}

inline Lookup lookup_for(const Solid& solid) {
  Lookup lookup = mirrored_lookup(solid, Search::octant);
  if (lookup.readings.empty()) lookup = mirrored_lookup(solid, Search::quadrant);
  if (!lookup.readings.empty()) return lookup;
  const std::size_t count = solid.faces.size();
  lookup.packed = Vector<AimBlock<4>>((count + 3) / 4);
  lookup.repeated = Vector<AimBlock<widest_register>>(count);
  for (std::size_t face = 0; face < count; ++face) {
    add_readings(lookup, solid, face);
    lookup.packed[face / 4].fill_from(face % 4, solid.aims[face], face);
    lookup.repeated[face].fill_from(0, solid.aims[face], face);
  }
  return lookup;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_LOOKUP_HPP
