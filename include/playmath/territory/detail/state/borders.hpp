#ifndef PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP
#define PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP

// A planar subdivision, stored as its chains alone. There are no records of faces or vertices: the chains
// that meet at a point, and the face around one, are looked up in the R-tree.
//
// The set of chains is state. All else here is index, which `reindex` rebuilds from them: the chains'
// numbers, the R-tree, and each label's area, hash and list of half-edges. Searches visit chains in an order
// that depends on the index, so callers break every tie by coordinates or labels.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../../core/assert.hpp"
#include "../../../core/span.hpp"
#include "../geometry/distance.hpp"
#include "../geometry/point.hpp"
#include "../geometry/polyline.hpp"
#include "../index/dense_table.hpp"
#include "../index/pool.hpp"
#include "../index/r_forest.hpp"
#include "../index/r_tree.hpp"
#include "chain.hpp"
#include "locator.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Its users keep it sound: no two edges cross, no edge meets the pixel of a vertex other than its own, and
/// the labels around a face agree.
class Borders {
 public:
  const Chain& operator[](std::uint32_t chain) const noexcept { return chains_[chain]; }
  RTree index() const noexcept { return forest_.tree(roots_); }
  std::uint32_t chain_limit() const noexcept { return chains_.index_limit(); }
  std::size_t chain_count() const noexcept { return chains_.size(); }
  std::size_t edge_count() const noexcept { return edge_count_; }

  Label label(Half half) const noexcept { return chains_[half / 2].labels[half & 1U]; }

  /// Negative for the outside.
  std::int64_t twice_area(Label label) const noexcept {
    const Account* account = accounts_.find(label);
    return account != nullptr ? static_cast<std::int64_t>(account->shoelace) : 0;
  }

  /// The sum of the hashes of all half-edges, or of those with one label on their left.
  std::uint64_t hash() const noexcept { return hash_; }
  std::uint64_t hash(Label label) const noexcept {
    const Account* account = accounts_.find(label);
    return account != nullptr ? account->hash : 0;
  }

  /// Calls visit(label, twice_area) for all that have a border, but the outside.
  template <class Visit>
  void for_each_label(Visit&& visit) const {
    accounts_.for_each([&visit](Label label, const Account& account) {
      if (label != outside) visit(label, static_cast<std::int64_t>(account.shoelace));
    });
  }

  /// Calls visit(chain) for every chain.
  template <class Visit>
  void for_each_chain(Visit&& visit) const {
    index().search(Box{{}, {}}.grown(point_reach), visit);
  }

  /// Calls visit(half) for all that have the label on their left.
  template <class Visit>
  void for_each_half(Label label, Visit&& visit) const {
    const Account* account = accounts_.find(label);
    if (account == nullptr) return;
    for (Half half = account->first; half != none; half = chains_[half / 2].next[half & 1U]) visit(half);
  }

  /// Calls visit(chain) for all that meet a small box or the pixel of one of its points, and perhaps others.
  template <class Visit>
  void for_each_chain_in(const Box& box, Visit&& visit) const {
    if (!visit_listed(box, visit)) index().search(box, visit);
  }

  /// Calls visit(half) for all that start at the point.
  template <class Visit>
  void for_each_half_from(Point point, Visit&& visit) const {
    for_each_chain_in(Box{point, point}, [&](std::uint32_t chain) {
      if (chains_[chain].ends[0] == point) visit(2 * chain);
      if (chains_[chain].ends[1] == point) visit(2 * chain + 1);
    });
  }

  /// Calls visit(chain) for all that the query may reach.
  template <class Visit>
  void for_each_chain_near(const SegmentQuery& query, Visit&& visit) const {
    const auto visit_if_reached = [&](std::uint32_t chain) {
      if (chains_[chain].is_reached_by(query)) visit(chain);
    };
    if (!visit_listed(query.box, visit_if_reached)) index().search(query, visit_if_reached);
  }

  /// Calls visit(vertex), perhaps twice, for all in the query's box that are near enough to its line to
  /// matter.
  template <class Visit>
  void for_each_vertex_near(const SegmentQuery& query, Visit&& visit) const {
    for_each_chain_near(query, [&](std::uint32_t chain) {
      const Chain& nearby = chains_[chain];
      if (query.box.contains(nearby.ends[0])) visit(nearby.ends[0]);
      nearby.for_each_edge_near(query.box, [&](std::uint32_t i) {
        if (query.box.contains(nearby.storage[i + 1])) visit(nearby.storage[i + 1]);
      });
    });
  }

  /// Whether test(chain) holds for one of an owner's chains whose box overlaps the given one.
  template <class Test>
  bool any_chain_of(Label owner, const Box& box, Test&& test) const {
    const Account* account = accounts_.find(owner);
    if (account == nullptr) return false;
    if (account->has_tree())
      return forest_.tree(account->roots).any_of(box, [&](std::uint32_t chain) {
        return test(chains_[chain]);
      });
    for (Half half = account->first; half != none; half = chains_[half / 2].next[half & 1U]) {
      if (chains_[half / 2].box.overlaps(box) && test(chains_[half / 2])) return true;
    }
    return false;
  }

  /// Calls visit(chain) for a label's chains whose boxes lie within a squared distance of the point, starting
  /// with near ones. The visitor may lessen that distance.
  template <class Visit>
  void for_each_chain_within(Label label, Point point, const std::int64_t& squared_reach,
                             Visit&& visit) const {
    const Account* account = accounts_.find(label);
    if (account == nullptr) return;
    if (account->has_tree() || account->count > longest_list) {
      // Nobody borders on most chains, so it uses the tree of all.
      forest_.tree(account->has_tree() ? account->roots : roots_)
          .search_nearest(point, squared_reach, [&](std::uint32_t chain) {
            if (chains_[chain].borders(label)) visit(chains_[chain]);
          });
      return;
    }
    std::int64_t distances[longest_list];
    const Chain* listed[longest_list];
    std::size_t count = 0;
    for_each_half(label, [&](Half half) {
      listed[count] = &chains_[half / 2];
      distances[count++] = squared_distance(closest_in(chains_[half / 2].box, point), point);
    });
    visit_nearest_first({distances, count}, squared_reach, [&](std::size_t i) { visit(*listed[i]); });
  }

  /// Of the wanted halves that leave the point, the first clockwise from the direction `back`. For a walk
  /// that arrived from there, that is the next half-edge around the face on its left.
  template <class Wanted>
  Half sharpest_left(Point point, Point back, Wanted&& wanted) const {
    Half best = none;
    Point best_heading;
    for_each_half_from(point, [&](Half half) {
      if (!wanted(half)) return;
      const Point way = heading(chains_[half / 2].points(), half);
      const bool before_back = turns_earlier(way, back);
      if (best == none ||
          (before_back != turns_earlier(best_heading, back) ? before_back
                                                            : turns_earlier(best_heading, way))) {
        best = half;
        best_heading = way;
      }
    });
    return best;
  }

  /// The first border to the right of a point, as the half that faces it; `none` if there is none.
  Half half_facing(Point point) const noexcept {
    Half best = none;
    Point best_low;
    Point best_high;
    Box ray{point, {point_reach, point.y}};
    index().search_rightward(ray, [&](std::uint32_t chain) {
      const Span<const Point> points = chains_[chain].points();
      chains_[chain].for_each_edge_near(ray, [&](std::uint32_t i) {
        const bool rises = points[i].y <= point.y;
        if ((points[i + 1].y <= point.y) == rises) return;
        const Point low = points[rises ? i : i + 1];
        const Point high = points[rises ? i + 1 : i];
        if (side(low, high, point) > 0 && (best == none || is_left_of(low, high, best_low, best_high))) {
          best = 2 * chain + (rises ? 0 : 1);
          best_low = low;
          best_high = high;
          ray.upper.x = (std::max)(low.x, high.x);
        }
      });
    });
    return best;
  }

  Label label_at(Point point) const noexcept {
    if (const std::optional<Label> located = locator_.label_at(chains_, point)) return *located;
    const Half half = half_facing(point);
    return half != none ? label(half) : outside;
  }

  /// Takes 2 to `Chain::max_edges + 1` points, which must not lie in this map's own storage, and the lesser
  /// label on the left.
  std::uint32_t add(Span<const Point> points, Label left, Label right) {
    PLAYMATH_ASSERT(points.size() >= 2 && points.size() <= Chain::max_edges + 1 && left < right);
    const std::uint32_t index = chains_.acquire();
    Chain& chain = chains_[index];
    chain.assign(points, left, right);
    hash_ += chain.hashes[0] + chain.hashes[1];
    add_to_indexes(index);
    edge_count_ += chain.size - 1;
    return index;
  }

  /// The chain stays readable until the next `add`.
  void remove(std::uint32_t chain) {
    unlink(2 * chain);
    unlink(2 * chain + 1);
    forest_.remove(roots_, chain, chains_[chain].box);
    if (!is_in_bulk_) locator_.remove({chains_, index()}, chain);
    edge_count_ -= chains_[chain].size - 1;
    hash_ -= chains_[chain].hashes[0] + chains_[chain].hashes[1];
    chains_.release(chain);
  }

  /// Calls work(), which may only add and remove chains, and then builds the locator anew. For chains from
  /// outside, which could be laid so that each one costs the locator as much as all the others.
  template <class Work>
  void change_in_bulk(std::size_t new_chains, Work&& work) {
    chains_.reserve(chain_count() + new_chains);
    is_in_bulk_ = true;
    work();
    is_in_bulk_ = false;
    locator_.build({chains_, index()});
  }

  /// Keeps the memory.
  void clear() noexcept {
    chains_.clear();
    clear_indexes();
    edge_count_ = 0;
    hash_ = 0;
  }

  /// Renumbers the chains without gaps, and rebuilds every index from them.
  void reindex() {
    chains_.compact();
    clear_indexes();
    for (std::uint32_t chain = 0; chain < chain_limit(); ++chain) add_to_indexes(chain);
  }

  /// Keeps the arrays at least half full, so that a copy costs by what is here now. The removals that made
  /// the gaps pay for the work.
  void reindex_if_sparse() {
    if (chain_limit() > 2 * chain_count() + 16 || locator_.unused_nodes() > chain_count() + 16) reindex();
  }

  void shrink_to_fit() {
    reindex();
    chains_.shrink_to_fit();
    forest_.shrink_to_fit();
    locator_.shrink_to_fit();
    accounts_.shrink_to_fit();
  }

 private:
  /// What is kept for each label that has a border.
  struct Account {
    std::uint64_t shoelace = 0;
    std::uint64_t hash = 0;
    Half first = none;
    std::uint32_t count = 0;  ///< Of half-edges.
    RTree::Roots roots;       ///< An owner gets a tree of its own chains once it has too many for a list.

    bool has_tree() const noexcept { return (roots.nodes[0] & roots.nodes[1]) != none; }
  };

  static constexpr std::uint32_t longest_list = 64;

  /// For two rising edges that share a height and do not cross.
  static bool is_left_of(Point low, Point high, Point other_low, Point other_high) noexcept {
    if (low == other_low) return side(other_low, other_high, high) > 0;
    return low.y >= other_low.y ? side(other_low, other_high, low) > 0 : side(low, high, other_low) < 0;
  }

  /// False, with no visit, if the locator has no short list for the box.
  template <class Visit>
  bool visit_listed(const Box& box, Visit& visit) const {
    Locator::Shortlist list;
    if (!locator_.list_near(box, list)) return false;
    // Without a branch on each box, which would be unpredictable.
    static_assert(Locator::Shortlist::capacity <= 32, "hits has a bit for each chain");
    unsigned hits = 0;
    for (std::uint32_t i = 0; i < list.size; ++i)
      hits |= unsigned{chains_[list.chains[i]].box.overlaps(box)} << i;
    for (; hits != 0; hits &= hits - 1) visit(list.chains[lowest_bit(hits)]);
    return true;
  }

  Half& next(Half half) noexcept { return chains_[half / 2].next[half & 1U]; }
  Half& previous(Half half) noexcept { return chains_[half / 2].previous[half & 1U]; }

  void clear_indexes() noexcept {
    forest_.clear();
    roots_ = {};
    locator_.clear();
    accounts_.clear();
  }

  void add_to_indexes(std::uint32_t chain) {
    link(2 * chain);
    link(2 * chain + 1);
    forest_.insert(roots_, chain, chains_[chain].box);
    if (!is_in_bulk_) locator_.add({chains_, index()}, chain);
  }

  void link(Half half) {
    Account& account = accounts_.find_or_insert(label(half));
    account.shoelace += directed(chains_[half / 2].shoelace, half);
    account.hash += chains_[half / 2].hashes[half & 1U];
    next(half) = account.first;
    previous(half) = none;
    if (account.first != none) previous(account.first) = half;
    account.first = half;
    ++account.count;
    if (account.has_tree()) {
      forest_.insert(account.roots, half / 2, chains_[half / 2].box);
    } else if (account.count > longest_list && label(half) != unowned && label(half) != outside) {
      for (Half each = half; each != none; each = next(each))
        forest_.insert(account.roots, each / 2, chains_[each / 2].box);
    }
  }

  void unlink(Half half) {
    Account& account = accounts_.find_or_insert(label(half));
    account.shoelace -= directed(chains_[half / 2].shoelace, half);
    account.hash -= chains_[half / 2].hashes[half & 1U];
    (previous(half) != none ? next(previous(half)) : account.first) = next(half);
    if (next(half) != none) previous(next(half)) = previous(half);
    --account.count;
    if (account.has_tree()) forest_.remove(account.roots, half / 2, chains_[half / 2].box);
    if (account.first == none) accounts_.erase(label(half));
  }

  Pool<Chain> chains_;
  RForest forest_;
  RTree::Roots roots_;  ///< Of the tree of all chains.
  Locator locator_;
  DenseTable<Account> accounts_;
  std::size_t edge_count_ = 0;
  std::uint64_t hash_ = 0;
  bool is_in_bulk_ = false;
};

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_STATE_BORDERS_HPP
