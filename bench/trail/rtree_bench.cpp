// The baseline: a Boost.Geometry R-tree over chunks of segments. It finds the same hits with playmath's own
// contact formulas, and is spared input checks, timestamps, gaps and teams.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <deque>
#include <tuple>

#include "bench/support/agreement.hpp"
#include "workload.hpp"

namespace trail_bench {
namespace {

namespace geometry = boost::geometry;
namespace formulas = trail::detail;
using formulas::Strict2;
using playmath::Bounds;
using Corner = geometry::model::point<float, 2, geometry::cs::cartesian>;
using Box = geometry::model::box<Corner>;

Box to_box(const Bounds& bounds) {
  return {{bounds.lower.x, bounds.lower.y}, {bounds.upper.x, bounds.upper.y}};
}

class RtreeDetector {
 public:
  RtreeDetector(const std::vector<glm::vec2>& heads, std::size_t chunk_size)
      : chunk_size_(chunk_size), players_(heads.size()) {
    for (std::size_t i = 0; i < heads.size(); ++i) {
      players_[i].to = heads[i];
      players_[i].max_length = is_snake(i) ? snake_length : 1e30;
    }
  }

  void lay(const Tick& tick) {
    for (const trail::Id id : tick.clears) {
      Player& player = players_[player_of(id)];
      while (!player.chunks.empty()) drop_tail(player);
    }
    for (const trail::Move& move : tick.moves) advance(player_of(move.id), move.to);
  }

  Span<const trail::Hit> step(const Tick& tick) {
    lay(tick);
    hits_.clear();
    for (std::size_t mover = 0; mover < players_.size(); ++mover) {
      const Bounds reach = formulas::swept_box(players_[mover].from, players_[mover].to, 2 * half_width);
      found_.clear();
      tree_.query(geometry::index::intersects(to_box(reach)),
                  boost::make_function_output_iterator(
                      [&](const Entry& entry) { search(mover, reach, chunks_[entry.second]); }));
      for (const Found& found : found_) report(mover, found);
    }
    std::sort(hits_.begin(), hits_.end(), [](const trail::Hit& a, const trail::Hit& b) {
      return std::tie(a.time, a.mover, a.owner) < std::tie(b.time, b.mover, b.owner);
    });
    return hits_;
  }

 private:
  /// A growing chunk is entered with this much room around its head, so that the tree changes only now and
  /// then.
  static constexpr float margin = 8;
  static constexpr double grace = 4 * half_width;
  static constexpr double contact_distance = 2 * half_width;

  using Entry = std::pair<Box, std::uint32_t>;

  struct Point {
    glm::vec2 position;
    double arc;
  };
  struct Chunk {
    std::size_t owner = 0;
    Bounds tight, entered;
    std::vector<Point> points;
  };
  struct Player {
    glm::vec2 from{0, 0}, to{0, 0};
    double from_arc = 0, arc = 0, max_length = 0, tail_end_arc = 1e30;
    std::deque<std::uint32_t> chunks;
  };
  struct Found {
    std::size_t owner;
    formulas::Impact impact{};
    const Point* segment = nullptr;
    double head_time = formulas::never;
  };

  static bool overlap(const Bounds& a, const Bounds& b) {
    return a.lower.x <= b.upper.x && b.lower.x <= a.upper.x && a.lower.y <= b.upper.y &&
           b.lower.y <= a.upper.y;
  }

  void drop_tail(Player& player) {
    const std::uint32_t index = player.chunks.front();
    tree_.remove(Entry(to_box(chunks_[index].entered), index));
    spare_chunks_.push_back(index);
    player.chunks.pop_front();
    player.tail_end_arc = player.chunks.size() > 1 ? chunks_[player.chunks.front()].points.back().arc : 1e30;
  }

  void begin_chunk(std::size_t owner) {
    Player& player = players_[owner];
    if (spare_chunks_.empty()) {
      spare_chunks_.push_back(static_cast<std::uint32_t>(chunks_.size()));
      chunks_.emplace_back().points.reserve(chunk_size_ + 1);
    }
    if (player.chunks.size() == 1) player.tail_end_arc = player.from_arc;
    player.chunks.push_back(spare_chunks_.back());
    spare_chunks_.pop_back();
    Chunk& chunk = chunks_[player.chunks.back()];
    chunk.owner = owner;
    chunk.points.assign(1, {player.from, player.from_arc});
    chunk.tight = {player.from, player.from};
    chunk.entered = formulas::swept_box(player.from, player.to, margin);
    tree_.insert(Entry(to_box(chunk.entered), player.chunks.back()));
  }

  void advance(std::size_t owner, glm::vec2 to) {
    Player& player = players_[owner];
    while (player.tail_end_arc <= player.arc - player.max_length) drop_tail(player);
    player.from = std::exchange(player.to, to);
    player.from_arc = player.arc;
    player.arc += formulas::segment_length(player.from, to).value();
    if (player.chunks.empty() || chunks_[player.chunks.back()].points.size() > chunk_size_)
      begin_chunk(owner);

    const std::uint32_t index = player.chunks.back();
    Chunk& chunk = chunks_[index];
    chunk.points.push_back({to, player.arc});
    chunk.tight = formulas::join(chunk.tight, {to, to});
    const bool is_full = chunk.points.size() > chunk_size_;
    if (!is_full && overlap(chunk.entered, {to, to})) return;
    tree_.remove(Entry(to_box(chunk.entered), index));
    chunk.entered = is_full ? chunk.tight : formulas::join(chunk.tight, formulas::swept_box(to, to, margin));
    tree_.insert(Entry(to_box(chunk.entered), index));
  }

  Found& found_for(std::size_t owner) {
    const auto known =
        std::find_if(found_.begin(), found_.end(), [&](const Found& found) { return found.owner == owner; });
    return known != found_.end() ? *known : found_.emplace_back(Found{owner});
  }

  void search(std::size_t mover, const Bounds& reach, const Chunk& chunk) {
    if (!overlap(chunk.tight, reach)) return;
    const Player& owner = players_[chunk.owner];
    const Strict2 from(players_[mover].from);
    const Strict2 motion = Strict2(players_[mover].to) - from;
    const double lead = chunk.owner == mover ? grace : 0;
    const double travel = owner.arc - owner.from_arc;
    for (const Point* point = chunk.points.data();
         point != &chunk.points.back() && point->arc <= owner.arc - lead; ++point) {
      if (!overlap(formulas::swept_box(point[0].position, point[1].position, 0), reach)) continue;
      const Strict2 offset = from - Strict2(point[0].position);
      const Strict2 edge = Strict2(point[1].position) - Strict2(point[0].position);
      const double length = point[1].arc - point[0].arc;
      const bool is_whole =
          point[1].arc <= owner.from_arc - lead && point[0].arc >= owner.arc - owner.max_length;
      const formulas::Impact impact =
          is_whole ? formulas::impact_with_segment(offset, motion, edge, contact_distance)
                   : formulas::impact_with_part(
                         offset, motion, edge, contact_distance,
                         {{0, 1, 0},
                          {1, -1, 0},
                          {point->arc - (owner.from_arc - owner.max_length), length, -travel},
                          {owner.from_arc - lead - point->arc, -length, travel}});
      if (impact.time > 1) continue;
      Found& found = found_for(chunk.owner);
      if (point->arc == owner.from_arc)
        found.head_time = formulas::time_to_point(offset, motion - edge, contact_distance).value();
      if (std::tie(impact.time, impact.distance) < std::tie(found.impact.time, found.impact.distance)) {
        found.impact = impact;
        found.segment = point;
      }
    }
  }

  void report(std::size_t mover, const Found& found) {
    const Player& owner = players_[found.owner];
    const bool is_head_on = found.head_time <= found.impact.time.value() + 1e-9;
    const double time = found.impact.time.value();
    const Point head[] = {{owner.from, owner.from_arc}, {owner.to, owner.arc}};
    const Point* segment = is_head_on ? head : found.segment;
    const double along = is_head_on ? time : found.impact.along.value();
    const glm::dvec2 point =
        glm::mix(glm::dvec2(segment[0].position), glm::dvec2(segment[1].position), along);
    const glm::dvec2 center =
        glm::mix(glm::dvec2(players_[mover].from), glm::dvec2(players_[mover].to), time);
    const trail::Kind kind = found.owner == mover ? trail::Kind::self : trail::Kind::trail;
    hits_.push_back({id_of(mover), id_of(found.owner), is_head_on ? trail::Kind::head_on : kind,
                     static_cast<float>(time), glm::vec2(point),
                     formulas::contact_normal({center.x - point.x, center.y - point.y}, {0, 0}, 1),
                     segment->arc == owner.from_arc ? static_cast<float>(along) : 0,
                     static_cast<float>(owner.arc - glm::mix(segment[0].arc, segment[1].arc, along))});
  }

  std::size_t chunk_size_;
  geometry::index::rtree<Entry, geometry::index::quadratic<16>> tree_;
  std::vector<Player> players_;
  std::vector<Chunk> chunks_;
  std::vector<std::uint32_t> spare_chunks_;
  std::vector<Found> found_;
  std::vector<trail::Hit> hits_;
};

bool same_hit(const trail::Hit& a, const trail::Hit& b) {
  return a.mover == b.mover && a.owner == b.owner && a.kind == b.kind && std::abs(a.time - b.time) < 1e-4F &&
         glm::distance(a.point, b.point) < 0.01F && std::abs(a.behind_head - b.behind_head) < 0.01F &&
         std::abs(a.laid_time - b.laid_time) < 1e-4F;
}

const bool registered = [] {
  for (const Job& job : jobs) {
    for (const std::size_t chunk_size : {16, 32, 64}) {
      const std::string name = job.name + (":baseline_rtree_" + std::to_string(chunk_size));
      benchmark::RegisterBenchmark(
          name.c_str(),
          [&job, chunk_size, game = std::shared_ptr<Game<RtreeDetector>>()](benchmark::State& state) mutable {
            if (!game) {
              game = std::make_shared<Game<RtreeDetector>>(job, chunk_size);
              const std::vector<trail::Hit> hits = first_hits(*game);
              const std::vector<trail::Hit>& expected = reference(job).hits;
              support::require_agreement(
                  std::equal(hits.begin(), hits.end(), expected.begin(), expected.end(), same_hit),
                  "the hits of trails");
            }
            time_steps(state, *game);
          });
    }
  }
  return true;
}();

}  // namespace
}  // namespace trail_bench
