#ifndef PLAYMATH_DICE_ATLAS_HPP
#define PLAYMATH_DICE_ATLAS_HPP

#include <algorithm>
#include <cstddef>
#include <glm/ext/vector_float2.hpp>
#include <optional>

#include "../core/detail/lifetime.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/face_plan.hpp"
#include "detail/sorted_order.hpp"
#include "die.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The part of a texture that shows one value. The image runs from (0, 0) at its top left to (1, 1).
struct AtlasCell {
  int value = 0;       ///< The number to paint here.
  glm::vec2 lower{};   ///< The top left corner. A whole face fits between it and `upper`.
  glm::vec2 upper{};   ///< The bottom right corner.
  glm::vec2 center{};  ///< Draw the number here, upright,
  float radius = 0;    ///< and within this circle, which becomes a `Label`'s circle on the die.
};

/// The layout of one square texture for some dice: a square grid with a cell for each value, rising in
/// reading order from the top left. The last cell of the grid is always blank, and colors bevels and rims.
class Atlas {
 public:
  /// Without values.
  Atlas() = default;

  /// For the values of these dice. Fails on an empty list, and on a die from `from_faces`, whose index it
  /// gives.
  static Result<Atlas> for_dice(Span<const Die> dice) {
    if (dice.empty()) return Error{ErrorCode::too_few, "an atlas needs at least one die"};
    detail::Vector<int> values;
    double least_share = 1;  // of a face's circle, that its number's circle takes
    for (std::size_t i = 0; i < dice.size(); ++i) {
      if (dice[i].vertices().empty()) return Error{detail::no_mesh.code, detail::no_mesh.message, i};
      for (const detail::FacePlan& plan : detail::plan_faces(detail::solid_of(dice[i]), Handedness::right)) {
        for (const detail::Print& print : plan.prints) {
          values.push_back(print.value);
          least_share = (std::min)(least_share, print.room / print.reach);
        }
      }
    }
    values = detail::sorted_distinct(values);

    Atlas atlas;
    while (atlas.columns_ * atlas.columns_ <= values.size()) ++atlas.columns_;
    const auto columns = static_cast<float>(atlas.columns_);
    const float radius = static_cast<float>(least_share) * face_width / 2 / columns;
    atlas.cells_ = detail::Vector<AtlasCell>(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::size_t row = i / atlas.columns_;
      const glm::vec2 at(static_cast<float>(i % atlas.columns_), static_cast<float>(row));
      atlas.cells_[i] = {values[i], at / columns, (at + 1.0F) / columns, (at + 0.5F) / columns, radius};
    }
    return atlas;
  }

  /// How many cells fit across the texture, and down it.
  [[nodiscard]] std::size_t columns() const noexcept { return columns_; }

  /// By rising value. They last as long as this atlas is unchanged.
  [[nodiscard]] Span<const AtlasCell> cells() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND { return cells_; }
  Span<const AtlasCell> cells() const&& = delete;

  /// Nothing if none of the dice has the value.
  [[nodiscard]] std::optional<AtlasCell> cell(int value) const noexcept {
    const auto found = std::partition_point(cells_.begin(), cells_.end(),
                                            [value](const AtlasCell& other) { return other.value < value; });
    if (found == cells_.end() || found->value != value) return std::nullopt;
    return *found;
  }

  /// The center of the blank cell.
  [[nodiscard]] glm::vec2 blank() const noexcept {
    return glm::vec2(1 - 0.5F / static_cast<float>(columns_));
  }

 private:
  /// The share of a cell that the widest face takes. The rest keeps a filter from reaching the next cell.
  static constexpr float face_width = 0.95F;

  std::size_t columns_ = 1;
  detail::Vector<AtlasCell> cells_;
};

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_ATLAS_HPP
