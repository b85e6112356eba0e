#ifndef PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP
#define PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../core/allocator.hpp"
#include "../../core/detail/cell_table.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../tile.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace hex {
namespace detail {

using namespace playmath::detail;

/// Without -mpopcnt, the compilers' own builtin is a call into their runtime.
constexpr std::uint32_t count_bits(std::uint32_t bits) noexcept {
  bits -= bits >> 1U & 0x55555555U;
  bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
  return ((bits + (bits >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U;
}

/// Tiles in a sorted list, and a hash table that gives a tile's place in the list in constant time. The table
/// has an entry for each word: 32 places side by side in a row, with a bit for each.
class TileIndex {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFFU;

  TileIndex() = default;

  /// The tiles are sorted, and none is repeated.
  explicit TileIndex(Vector<Tile> tiles) : tiles_(std::move(tiles)), links_(tiles_.size()) {
    for (std::uint32_t i = 0; i < tiles_.size(); ++i)
      words_.find_or_insert(key_of(tiles_[i]), {0, i}).bits |= bit_of(tiles_[i]);
    link(0, tiles_.size());
  }

  Span<const Tile> tiles() const noexcept { return tiles_; }

  bool has(Tile tile) const noexcept { return (word_at(tile).bits & bit_of(tile)) != 0; }

  /// The tile's place in the list, or `none`.
  std::uint32_t find(Tile tile) const noexcept {
    const Word word = word_at(tile);
    return (word.bits & bit_of(tile)) != 0 ? place_in(word, tile) : none;
  }

  /// The neighbors of a tile, in the order of `directions`.
  struct Neighbors {
    std::array<std::uint32_t, 6> places;  ///< Of one that is missing, any place up to the number of tiles.
    unsigned present;                     ///< A bit for each.
  };
  Neighbors neighbors_of(std::uint32_t place) const noexcept {
    const Links links = links_[place];
    const unsigned present = links.present;
    const std::uint32_t before = place - links.back;
    const std::uint32_t after = place + links.ahead;
    return {{place + 1, before + (present >> 2U & 1U), before, place - (present >> 3U & 1U), after,
             after + (present >> 4U & 1U)},
            present};
  }

  /// The place of the first tile that does not sort before this one.
  std::size_t lower_bound(Tile tile) const noexcept {
    const Word word = word_at(tile);
    if (word.bits != 0) return place_in(word, tile);
    return static_cast<std::size_t>(std::lower_bound(tiles_.begin(), tiles_.end(), tile) - tiles_.begin());
  }

  /// The first q, going from the tile's along its row by `step` of 1 or -1, at which a tile is missing.
  int first_missing(Tile tile, int step) const noexcept {
    const std::uint32_t start = find(tile);
    if (start == none) return tile.q;
    // A run of tiles is unbroken if its far end is as many places on in the list as it is steps away.
    const auto is_unbroken = [&](int steps) {
      const std::uint32_t place = start + static_cast<std::uint32_t>(steps * step);
      return place < tiles_.size() && tiles_[place] == Tile{tile.q + steps * step, tile.r};
    };
    int stride = 1;
    while (is_unbroken(stride)) stride *= 2;
    int steps = stride / 2;
    for (stride /= 4; stride > 0; stride /= 2) steps += is_unbroken(steps + stride) ? stride : 0;
    return tile.q + (steps + 1) * step;
  }

  /// The tile must be missing.
  void insert(Tile tile) {
    if (tiles_.empty()) words_.clear();
    const auto place = static_cast<std::uint32_t>(lower_bound(tile));
    const std::uint32_t first = word_at(tile).bits != 0 ? word_at(tile).first : place;
    tiles_.insert(tiles_.begin() + static_cast<std::ptrdiff_t>(place), tile);
    links_.insert(links_.begin() + static_cast<std::ptrdiff_t>(place), Links{});
    words_.update_each([place](Word& word) { word.first += word.first >= place ? 1U : 0U; });
    Word& own = words_.find_or_insert(key_of(tile));
    own = {own.bits | bit_of(tile), first};
    link_around(tile);
  }

  /// The tile must be there.
  void erase(Tile tile) noexcept {
    const std::uint32_t place = find(tile);
    tiles_.erase(tiles_.begin() + static_cast<std::ptrdiff_t>(place));
    links_.erase(links_.begin() + static_cast<std::ptrdiff_t>(place));
    words_.update_each([place](Word& each) { each.first -= each.first > place ? 1U : 0U; });
    Word& word = *words_.find(key_of(tile));
    word.bits ^= bit_of(tile);
    if (word.bits == 0) words_.erase(key_of(tile));
    link_around(tile);
  }

 private:
  struct Word {
    std::uint32_t bits = 0;
    std::uint32_t first = 0;  ///< The place of its first tile.
  };

  /// How to find a tile's neighbors without the table. They count places from the tile's own, so that most
  /// stay right when an edit shifts the list.
  struct Links {
    /// To where the neighbor in direction 2 is or would be; that in direction 1 is next.
    std::uint32_t back;
    std::uint32_t ahead : 26;   ///< Likewise for directions 4 and 5.
    std::uint32_t present : 6;  ///< A bit for each direction.
  };

  static std::uint64_t key_of(Tile tile) noexcept {
    return cell_key(static_cast<std::int32_t>(static_cast<std::uint32_t>(tile.q) / 32), tile.r);
  }
  static std::uint32_t bit_of(Tile tile) noexcept { return 1U << static_cast<std::uint32_t>(tile.q) % 32; }
  static std::uint32_t place_in(Word word, Tile tile) noexcept {
    return word.first + count_bits(word.bits & (bit_of(tile) - 1));
  }

  Word word_at(Tile tile) const noexcept {
    const Word* word = words_.find(key_of(tile));
    // An index that was moved from has no tiles, but may have been left another's table.
    return word != nullptr && !tiles_.empty() ? *word : Word{};
  }

  /// For the tiles from place `first` up to `end`, by walking along the rows before and after theirs.
  void link(std::size_t first, std::size_t end) noexcept {
    if (first == end) return;
    const auto is_at = [&](std::size_t place, Tile tile) {
      return place < tiles_.size() && tiles_[place] == tile ? 1U : 0U;
    };
    std::size_t before = lower_bound(tiles_[first] + directions[2]);
    std::size_t after = first;
    for (std::size_t place = first; place < end; ++place) {
      const std::array<Tile, 6> around = neighbors(tiles_[place]);
      while (tiles_[before] < around[2]) ++before;
      while (after < tiles_.size() && tiles_[after] < around[4]) ++after;
      const unsigned has_2 = is_at(before, around[2]);
      const unsigned has_4 = is_at(after, around[4]);
      const unsigned present = is_at(place + 1, around[0]) | is_at(before + has_2, around[1]) << 1U |
                               has_2 << 2U | is_at(place - 1, around[3]) << 3U | has_4 << 4U |
                               is_at(after + has_4, around[5]) << 5U;
      links_[place] = {static_cast<std::uint32_t>(place - before),
                       static_cast<std::uint32_t>(after - place) & 0x3FFFFFFU, present & 0x3FU};
    }
  }

  /// After an edit at this tile. Only links that reach over its place can have changed, and those start
  /// between its neighbors in the rows before and after.
  void link_around(Tile tile) noexcept {
    link(lower_bound(tile + directions[2]), lower_bound(tile + Tile{1, 1}));
  }

  Vector<Tile> tiles_;
  Vector<Links> links_;
  CellTable<Word> words_;
};

}  // namespace detail
}  // namespace hex
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_HEX_DETAIL_TILE_INDEX_HPP
