#ifndef PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP
#define PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP

// The table of players. A player is named by its record, an index that a copy need not keep.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "../../../core/version.hpp"
#include "../../hit.hpp"
#include "../basics.hpp"
#include "player.hpp"
#include "rules.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

class Roster {
 public:
  Player& operator[](std::uint32_t record) noexcept { return players_[record]; }
  const Player& operator[](std::uint32_t record) const noexcept { return players_[record]; }
  Profile& profile(std::uint32_t record) noexcept { return profiles_[record]; }
  const Profile& profile(std::uint32_t record) const noexcept { return profiles_[record]; }
  /// The records in use, by rising id.
  const Vector<std::uint32_t>& records() const noexcept { return records_; }
  /// Their ids.
  const Vector<Id>& ids() const noexcept { return ids_; }
  std::size_t record_limit() const noexcept { return players_.size(); }

  Footprint footprint() const noexcept {
    constexpr std::size_t each = sizeof(Player) + sizeof(Profile);
    return {each * players_.size(), each * records_.size()};
  }

  void clear() noexcept {
    players_.clear();
    profiles_.clear();
    records_.clear();
    ids_.clear();
    first_vacant_ = none;
  }

  /// A player without chunks.
  std::uint32_t add(Id id, const Profile& profile) {
    if (first_vacant_ == none) {
      first_vacant_ = static_cast<std::uint32_t>(players_.size());
      players_.emplace_back();
      profiles_.emplace_back();
    }
    const std::uint32_t record = first_vacant_;
    Player& player = players_[record];
    first_vacant_ = player.tail;
    player = {};
    player.id = id;
    player.rules = Rules(profile.style, profile.styled_half_width);
    player.margin = player.rules.size();
    profiles_[record] = profile;
    const std::ptrdiff_t rank = rank_of(id);
    records_.insert(records_.begin() + rank, record);
    ids_.insert(ids_.begin() + rank, id);
    return record;
  }

  void remove(std::uint32_t record) noexcept {
    const std::ptrdiff_t rank = rank_of(players_[record].id);
    records_.erase(records_.begin() + rank);
    ids_.erase(ids_.begin() + rank);
    players_[record].tail = first_vacant_;
    first_vacant_ = record;
  }

 private:
  std::ptrdiff_t rank_of(Id id) const noexcept {
    return std::lower_bound(ids_.begin(), ids_.end(), id) - ids_.begin();
  }

  Vector<Player> players_;
  Vector<Profile> profiles_;
  Vector<std::uint32_t> records_;
  Vector<Id> ids_;
  std::uint32_t first_vacant_ = none;
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_STATE_ROSTER_HPP
