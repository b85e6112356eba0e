#ifndef PLAYMATH_TERRITORY_CHANGE_HPP
#define PLAYMATH_TERRITORY_CHANGE_HPP

#include <algorithm>
#include <array>
#include <cstddef>

#include "../core/allocator.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/region.hpp"
#include "../core/span.hpp"
#include "owner.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

namespace detail {
class Editor;
}

/// What one call did to a map. It owns its data, and allocates only when more than 16 owners took part.
class Change {
 public:
  /// The area that an owner gained, or a negative one that it lost: exactly the change in `Map::area`.
  [[nodiscard]] double gained(Owner owner) const noexcept {
    const Span<const OwnerArea> all = gains();
    const OwnerArea* found =
        std::lower_bound(all.begin(), all.end(), owner,
                         [](const OwnerArea& gain, Owner sought) { return gain.owner < sought; });
    return found != all.end() && found->owner == owner ? found->area : 0;
  }

  /// Every gain and loss, nobody's too, by rising owner number. They add up to exactly the change in the
  /// map's area, which is 0 for every call but `shrink_to` and `load_tile`.
  [[nodiscard]] Span<const OwnerArea> gains() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return many_.empty() ? Span<const OwnerArea>(few_.data(), few_count_) : Span<const OwnerArea>(many_);
  }
  Span<const OwnerArea> gains() const&& = delete;

  /// True if the call found nothing to change.
  [[nodiscard]] bool empty() const noexcept { return empty_; }

  /// A rectangle outside which no point changed hands; all zero if `empty`.
  [[nodiscard]] Bounds bounds() const noexcept { return bounds_; }

  /// Whether a capture's trail closed around anything, even land that the rules then spared. False for a
  /// trail between two separate islands, which gains only its own width, and for every call but a capture.
  [[nodiscard]] bool enclosed() const noexcept { return enclosed_; }

 private:
  friend class detail::Editor;

  void add(const OwnerArea& gain) {
    if (few_count_ < few_.size()) {
      few_[few_count_++] = gain;
      return;
    }
    if (many_.empty()) many_.assign(few_.begin(), few_.end());
    many_.push_back(gain);
  }

  std::array<OwnerArea, 16> few_{};
  std::size_t few_count_ = 0;
  playmath::detail::Vector<OwnerArea> many_;
  Bounds bounds_;
  bool empty_ = true;
  bool enclosed_ = false;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_CHANGE_HPP
