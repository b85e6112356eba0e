#ifndef PLAYMATH_DICE_DETAIL_PATCHES_HPP
#define PLAYMATH_DICE_DETAIL_PATCHES_HPP

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../../core/detail/cell_table.hpp"
#include "../../core/version.hpp"
#include "solid.hpp"
#include "sorted_order.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

/// A triangle, or several that lie nearly in one plane.
struct Patch {
  glm::dvec3 normal{};    ///< Unit and outward.
  glm::dvec3 centroid{};  ///< From the solid's center.
  double area = 0;
  int value = unlabelled;
};

/// Finds, in constant time, a stored unit vector that has the same label as a given one and lies near it.
/// Stored vectors of one label must be at least `reach` apart.
class DirectionGrid {
 public:
  static constexpr std::uint32_t nothing = ~std::uint32_t{0};

  /// `reach` is a chord's length, 0.001 or more.
  explicit DirectionGrid(double reach) noexcept : reach_(reach) {}

  void insert(const glm::dvec3& direction, int label, std::uint32_t item) {
    std::uint32_t& first =
        cells_.find_or_insert(key(cell(direction.x), cell(direction.y), cell(direction.z), label), nothing);
    entries_.push_back({direction, item, first});
    first = static_cast<std::uint32_t>(entries_.size() - 1);
  }

  /// The nearest item within reach, or `nothing`.
  std::uint32_t find(const glm::dvec3& direction, int label) const noexcept {
    const std::uint32_t x = cell(direction.x - reach_);
    const std::uint32_t y = cell(direction.y - reach_);
    const std::uint32_t z = cell(direction.z - reach_);
    std::uint32_t nearest = nothing;
    double nearest_square = reach_ * reach_;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
      const std::uint32_t* first =
          cells_.find(key(x + (corner & 1U), y + ((corner >> 1U) & 1U), z + (corner >> 2U), label));
      for (std::uint32_t at = first != nullptr ? *first : nothing; at != nothing; at = entries_[at].next) {
        const glm::dvec3 gap = entries_[at].direction - direction;
        if (glm::dot(gap, gap) >= nearest_square) continue;
        nearest_square = glm::dot(gap, gap);
        nearest = entries_[at].item;
      }
    }
    return nearest;
  }

 private:
  struct Entry {
    glm::dvec3 direction;
    std::uint32_t item;
    std::uint32_t next;
  };

  /// Cells are two reaches wide, so a search covers two along each axis. The result fits 10 bits.
  std::uint32_t cell(double coordinate) const noexcept {
    return static_cast<std::uint32_t>((coordinate + 1) / (2 * reach_) + 1);
  }

  static std::uint64_t key(std::uint32_t x, std::uint32_t y, std::uint32_t z, int label) noexcept {
    return playmath::detail::cell_key(static_cast<std::int32_t>((x << 20U) | (y << 10U) | z), label);
  }

  double reach_;
  playmath::detail::CellTable<std::uint32_t> cells_;
  Vector<Entry> entries_;
};

struct MergedPatches {
  Vector<Patch> patches;
  Vector<std::uint32_t> owners;  ///< For each patch that went in, the one that it became part of.
};

/// Joins each patch to a larger one of its value whose normal is within `reach` radians; an unlabelled patch
/// joins one of any value. Only a group's first patch attracts others, so a rounded edge cannot chain two
/// faces together.
inline MergedPatches merge_patches(const Vector<Patch>& parts, double reach) {
  const Vector<std::uint32_t> order = sorted_order(parts.size(), [&](std::uint32_t i) {
    return SortKey{parts[i].value == unlabelled ? 1.0 : 0.0, -parts[i].area};
  });

  MergedPatches merged{{}, Vector<std::uint32_t>(parts.size())};
  DirectionGrid seeds(reach);
  for (const std::uint32_t index : order) {
    const Patch& part = parts[index];
    std::uint32_t owner = seeds.find(part.normal, part.value);
    if (owner == DirectionGrid::nothing) {
      owner = static_cast<std::uint32_t>(merged.patches.size());
      merged.patches.push_back({glm::dvec3(0), glm::dvec3(0), 0, part.value});
      seeds.insert(part.normal, part.value, owner);
      if (seeds.find(part.normal, unlabelled) == DirectionGrid::nothing)
        seeds.insert(part.normal, unlabelled, owner);
    }
    merged.owners[index] = owner;
    merged.patches[owner].normal += part.normal * part.area;
    merged.patches[owner].centroid += part.centroid * part.area;
    merged.patches[owner].area += part.area;
  }
  for (Patch& patch : merged.patches) {
    patch.normal = glm::normalize(patch.normal / patch.area);
    patch.centroid /= patch.area;
  }
  return merged;
}

/// Groups triangles into the planes of a die. Exported faces are warped by a degree or two. The first, tight
/// pass lets a finely divided face outweigh the bevel strips beside it in the second.
inline MergedPatches planes_of(const Vector<Patch>& triangles) {
  constexpr double coplanar = 0.01;  // radians
  constexpr double warped = 0.07;    // 4 degrees
  MergedPatches tight = merge_patches(triangles, coplanar);
  MergedPatches loose = merge_patches(tight.patches, warped);
  for (std::uint32_t& owner : tight.owners) owner = loose.owners[owner];
  tight.patches.swap(loose.patches);
  return tight;
}

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_PATCHES_HPP
