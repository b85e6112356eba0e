// Seeded games in which every hit, query and trail is compared with the brute-force model.
#include "oracle.hpp"

#include <functional>
#include <tuple>

#include "expect.hpp"
#include "scenes.hpp"
#include "tests/support/catch.hpp"

using namespace scenes;
using support::uniform;
using trail::Kind;

namespace {

struct Setting {
  const char* name;
  float scale = 1;          ///< The typical half-width.
  float spread = 2;         ///< Half-widths differ from that by up to this factor.
  float speed = 1;          ///< The longest usual move, over `scale`.
  float arena = 20;         ///< Half the side, over `scale`.
  float turn = 0.6F;        ///< Radians per tick.
  std::uint32_t calm = 40;  ///< One in this many ticks of a player is eventful.
  std::size_t players = 8;
  int ticks = 200;
  glm::vec2 center{0, 0};
  trail::Options options{};
  bool on_lattice = false;  ///< Whole numbers throughout, as in Tron, so that ties are exact.
};

class Game {
 public:
  Game(const Setting& setting, std::uint64_t seed)
      : setting_(setting), rng_(seed), world_(*trail::World::create(setting.options)) {
    for (std::size_t i = 0; i < setting.players; ++i) players_.push_back(spawn());
    for (std::size_t i = 0; i < setting.players / 2; ++i) players_.push_back(build_obstacle());
    headings_.assign(setting.players, glm::vec2(1, 0));
  }

  void tick() {
    const float usual_dt = setting_.on_lattice ? 1 : uniform(rng_, 0.01F, 0.05F);
    const float dt = rng_.below(setting_.calm) == 0 ? 0 : usual_dt;
    std::vector<trail::Move> moves;
    for (std::size_t i = 0; i < players_.size(); ++i) {
      if (rng_.below(setting_.calm) == 0) edit(players_[i]);
      if (players_[i].is_obstacle) continue;
      const trail::Move move = next_move(i);
      players_[i].move(move.to, move.draw, dt);
      if (players_[i].to != players_[i].from || rng_.below(2) == 0) moves.push_back(move);
    }
    check_hits(step(world_, moves, dt));
    for (oracle::Player& player : players_) player.settle();
    check_queries();
    check_rectangle();
    check_points(any_player());
  }

  int hits_of_kind[4] = {};
  int contacts = 0;

 private:
  oracle::Player& any_player() { return players_[rng_.below(static_cast<std::uint32_t>(setting_.players))]; }
  template <class T>
  T snapped(T value) const {
    return setting_.on_lattice ? glm::round(value) : value;
  }
  glm::vec2 anywhere() {
    return snapped(setting_.center +
                   setting_.scale * support::uniform_vec2(rng_, -setting_.arena, setting_.arena));
  }

  /// How far a float result may be off.
  double tolerance() const {
    return 1e-6 * (glm::length(setting_.center) + setting_.scale * (10 * setting_.arena + setting_.spread));
  }
  /// What the model's leeway at the ends of a trail adds to that.
  double loose_tolerance() const { return tolerance() + 4e-4 * setting_.scale * setting_.arena; }

  trail::Style any_style() {
    trail::Style style{setting_.scale * std::pow(setting_.spread, uniform(rng_, -1, 1))};
    const float pace = setting_.scale * setting_.speed;
    if (rng_.below(2) == 0) style.head_radius = style.half_width * uniform(rng_, 0, 2);
    if (rng_.below(4) == 0) style.self_grace = style.half_width * uniform(rng_, 0.5F, 12);
    if (rng_.below(2) == 0)
      style.max_length = pace * uniform(rng_, 0.1F, 0.3F * static_cast<float>(setting_.ticks));
    if (rng_.below(3) == 0) style.max_age = uniform(rng_, 0.01F, 0.02F * static_cast<float>(setting_.ticks));
    if (rng_.below(4) == 0) style.team = 1;
    if (rng_.below(6) == 0) style.layers = 2;
    if (rng_.below(6) == 0) style.mask = 1;
    style.hits_self = rng_.below(8) != 0;
    if (!setting_.on_lattice) return style;
    style.half_width = 0.5F;
    for (std::optional<float>* number :
         {&style.head_radius, &style.self_grace, &style.max_length, &style.max_age}) {
      if (*number) *number = std::ceil(**number);
    }
    return style;
  }

  oracle::Player spawn() {
    oracle::Player player;
    const glm::vec2 head = anywhere();
    player.style = any_style();
    player.styled_neck = player.radius() + player.style.half_width;
    player.id = *world_.add(head, player.style);
    player.from = player.to = glm::dvec2(head);
    player.from_time = player.to_time = world_.clock();
    return player;
  }

  oracle::Player build_obstacle() {
    oracle::Player obstacle;
    obstacle.is_obstacle = true;
    obstacle.style = any_style();
    Points line{anywhere()};
    for (std::uint32_t more = rng_.below(4); more > 0; --more) {
      line.push_back(rng_.below(4) == 0 ? line.back() : anywhere());
    }
    obstacle.id = *world_.add_obstacle(line, obstacle.style);
    glm::dvec2 from(line[0]);
    for (const glm::vec2 point : line) {
      const glm::dvec2 to(point);
      const double arc = obstacle.to_arc;
      obstacle.from_arc = obstacle.to_arc += glm::distance(from, to);
      obstacle.segments.push_back({from, to, arc, obstacle.to_arc, 0, 0, false, obstacle.style.half_width});
      from = to;
    }
    return obstacle;
  }

  void restyle(oracle::Player& player) {
    const trail::Style old = player.style;
    player.style = any_style();
    if (rng_.below(3) == 0) player.style.half_width = old.half_width;
    *world_.set_style(player.id, player.style);
    player.styled_neck = player.radius() + player.style.half_width;
    if (player.style.half_width == old.half_width) return;
    for (oracle::Segment& segment : player.segments) segment.half_width = player.style.half_width;
  }

  void edit(oracle::Player& player) {
    const std::uint32_t choice = rng_.below(setting_.on_lattice ? 8 : 12);
    if (player.is_obstacle) {
      if (choice % 2 == 0) return restyle(player);
      *world_.remove(player.id);
      player = build_obstacle();
    } else if (choice >= 8) {
      player.style.half_width = any_style().half_width;
      *world_.set_half_width(player.id, player.style.half_width);
    } else if (choice == 0) {
      *world_.remove(player.id);
      player = spawn();
    } else if (choice == 1) {
      *world_.clear(player.id);
      player.segments.clear();
    } else if (choice == 2) {
      const float length = snapped(setting_.scale * uniform(rng_, 0, 20));
      *world_.trim(player.id, length);
      player.cut_arc = std::max(player.cut_arc, player.to_arc - length);
    } else if (choice <= 4) {
      const glm::vec2 to = anywhere();
      *world_.teleport(player.id, to);
      player.to = glm::dvec2(to);
      player.in_gap = true;
    } else {
      restyle(player);
    }
    player.settle();
  }

  trail::Move next_move(std::size_t i) {
    const oracle::Player& player = players_[i];
    const glm::vec2 head(player.from);
    const bool draw = rng_.below(player.in_gap ? 2 : setting_.calm) != 0;
    if (rng_.below(10) == 0) return {player.id, head, draw};
    if (rng_.below(3 * setting_.calm) == 0) return {player.id, anywhere(), draw};
    headings_[i] = turned(headings_[i], rng_, setting_.turn);
    const glm::vec2 home = setting_.center - head;
    if (glm::length(home) > setting_.scale * setting_.arena) headings_[i] = glm::normalize(home);
    return {player.id,
            snapped(head + setting_.scale * setting_.speed * uniform(rng_, 0.2F, 1) * headings_[i]), draw};
  }

  void check_hits(const Hits& hits) {
    EXPECT(std::is_sorted(hits.begin(), hits.end(), [](const trail::Hit& a, const trail::Hit& b) {
      return std::tie(a.time, a.mover, a.owner) < std::tie(b.time, b.mover, b.owner);
    }));
    std::size_t matched = 0;
    for (const oracle::Player& mover : players_) {
      for (const oracle::Player& owner : players_) {
        if (!mover.can_hit(owner)) continue;
        const auto hit = std::find_if(hits.begin(), hits.end(), [&](const trail::Hit& each) {
          return each.mover == mover.id && each.owner == owner.id;
        });
        check_pair(mover, owner, hit == hits.end() ? nullptr : &*hit);
        matched += hit == hits.end() ? 0 : 1;
      }
    }
    EXPECT(matched == hits.size());
  }

  /// The true time lies between those for shapes a hair larger and a hair smaller.
  void check_pair(const oracle::Player& mover, const oracle::Player& owner, const trail::Hit* hit) {
    const bool is_self = mover.id == owner.id;
    const oracle::Disc disc{mover.from, mover.to, mover.radius()};
    const double hair = 1e-6 * setting_.scale;
    const double latest_head = is_self ? oracle::no_time : oracle::head_time(disc, owner, -hair);
    const double latest = std::min(latest_head, oracle::trail_time(disc, owner, is_self, -hair));
    if (hit == nullptr) {
      EXPECT(latest == oracle::no_time);
      return;
    }
    ++hits_of_kind[static_cast<int>(hit->kind)];
    EXPECT(hit->time >= 0 && hit->time <= 1 && hit->time <= latest + 1e-6);
    EXPECT((hit->kind == Kind::self) == is_self && (hit->kind == Kind::obstacle) == owner.is_obstacle);
    const double travel = owner.to_arc - owner.from_arc;
    const glm::dvec2 point(hit->point);
    if (hit->kind == Kind::head_on) {
      EXPECT(hit->time >= oracle::head_time(disc, owner, hair) - 1e-6);
      EXPECT(glm::distance(point, owner.head(hit->time)) <= tolerance());
    } else {
      EXPECT(hit->time >= oracle::trail_time(disc, owner, is_self, hair) - 1e-6);
      EXPECT(latest_head > hit->time - 1e-6 && latest_head > 0);
      const double distance = glm::distance(disc.at(hit->time), point);
      const double to_edge = distance - half_width_at(owner, point, hit->behind_head);
      EXPECT(to_edge <= owner.to_edge(disc.at(hit->time), hit->time, is_self, -1e-4) + loose_tolerance());
      EXPECT(to_edge <= disc.radius + tolerance());
    }
    EXPECT(hit->laid_time <= hit->time);
    EXPECT(std::abs(hit->laid_time * travel - std::max(travel - hit->behind_head, 0.0)) <= tolerance());
    check_normal(hit->normal, disc.at(hit->time) - point);
  }

  void check_normal(glm::vec2 normal, glm::dvec2 gap) const {
    EXPECT(std::abs(glm::length(normal) - 1) < 1e-5F);
    EXPECT(glm::distance(glm::length(gap) * glm::dvec2(normal), gap) <= 2 * tolerance());
  }

  /// Checks that the point lies that far behind the head. At a change of width it gives the greater.
  double half_width_at(const oracle::Player& owner, glm::dvec2 point, double behind_head) const {
    const double arc = owner.to_arc - behind_head;
    const double error = tolerance() + 1e-6 * behind_head;
    double half_width = 0;
    for (const oracle::Segment& s : owner.segments) {
      const double along =
          (std::clamp(arc, s.from_arc, s.to_arc) - s.from_arc) / std::max(s.to_arc - s.from_arc, 1e-30);
      if (arc >= s.from_arc - error && arc <= s.to_arc + error &&
          glm::distance(point, glm::mix(s.from, s.to, along)) <= error) {
        half_width = std::max(half_width, s.half_width);
      }
    }
    EXPECT(half_width > 0);
    return half_width;
  }

  void check_rectangle() {
    const glm::vec2 lower = anywhere();
    const glm::vec2 upper = lower + snapped(setting_.scale * support::uniform_vec2(rng_, 0, setting_.arena));
    const std::vector<trail::Id> found = world_.ids_in({lower, upper});
    EXPECT(std::adjacent_find(found.begin(), found.end(), std::greater_equal<>()) == found.end());
    std::size_t matched = 0;
    for (const oracle::Player& owner : players_) {
      const bool is_found = std::binary_search(found.begin(), found.end(), owner.id);
      const double clearance =
          oracle::clearance(owner, glm::dvec2(lower), glm::dvec2(upper), is_found ? 1e-4 : -1e-4);
      EXPECT(is_found ? clearance <= tolerance() : clearance >= -tolerance());
      matched += is_found ? 1 : 0;
    }
    EXPECT(matched == found.size());
  }

  void check_queries() {
    const oracle::Player* viewer = rng_.below(2) == 0 ? &any_player() : nullptr;
    trail::Filter filter{viewer != nullptr ? viewer->id : trail::Id{}};
    filter.mask = rng_.below(4) == 0 ? 1 : 3;
    filter.heads = rng_.below(4) != 0;
    filter.own_trail = rng_.below(4) != 0;
    const glm::vec2 from = viewer != nullptr ? glm::vec2(viewer->to) : anywhere();
    const glm::vec2 to = anywhere();
    const float radius = rng_.below(2) == 0 ? 0 : setting_.scale * uniform(rng_, 0, 2);
    const float range = setting_.scale * uniform(rng_, 0, setting_.arena);
    const oracle::Disc disc{glm::dvec2(from), glm::dvec2(to), radius};
    const auto swept =
        radius == 0 ? world_.raycast(from, to, filter) : world_.sweep(from, to, radius, filter);
    const auto nearest = world_.nearest(from, range, filter);

    const double hair = 1e-6 * setting_.scale;
    bool swept_is_real = !swept;
    bool nearest_is_real = !nearest;
    for (const oracle::Player& owner : players_) {
      const bool is_self = &owner == viewer;
      if ((owner.style.layers & filter.mask) == 0 || (is_self && !filter.own_trail)) continue;
      if (viewer != nullptr && !viewer->can_hit(owner)) continue;
      const bool sees_head = filter.heads && !is_self && !owner.is_obstacle;
      const auto time = [&](bool head, double slack) {
        if (!head) return oracle::trail_time(disc, owner, is_self, slack);
        return sees_head ? oracle::head_time(disc, owner, slack) : oracle::no_time;
      };
      const auto to_edge = [&](bool head, double leeway) {
        if (!head) return std::max(owner.to_edge(disc.from, 0, is_self, leeway), 0.0);
        return sees_head ? std::max(glm::distance(disc.from, owner.to) - owner.radius(), 0.0)
                         : oracle::absent;
      };
      for (const bool head : {false, true}) {
        EXPECT(time(head, -hair) >= (swept ? swept->time - 1e-6 : oracle::no_time));
        EXPECT(to_edge(head, -1e-4) >= (nearest ? nearest->distance : range) - loose_tolerance());
      }
      if (swept && swept->owner == owner.id) {
        swept_is_real = time(swept->kind == Kind::head_on, hair) <= swept->time + 1e-6;
        EXPECT(std::abs(swept->distance - swept->time * glm::distance(disc.from, disc.to)) <= tolerance());
        check_contact(*swept, owner, is_self, disc.at(swept->time), radius);
      }
      if (nearest && nearest->owner == owner.id) {
        nearest_is_real = to_edge(nearest->kind == Kind::head_on, 1e-4) <= nearest->distance + tolerance();
        EXPECT(nearest->distance <= range);
        check_contact(*nearest, owner, is_self, disc.from, nearest->distance);
      }
    }
    EXPECT(swept_is_real && nearest_is_real);
  }

  void check_contact(const trail::Contact& contact, const oracle::Player& owner, bool is_self,
                     glm::dvec2 center, double radius) {
    ++contacts;
    const glm::dvec2 point(contact.point);
    const bool is_head = contact.kind == Kind::head_on;
    EXPECT((contact.kind == Kind::self) == is_self && (contact.kind == Kind::obstacle) == owner.is_obstacle);
    EXPECT(glm::distance(center, point) <=
           radius + (is_head ? owner.radius() : half_width_at(owner, point, contact.behind_head)) +
               tolerance());
    check_normal(contact.normal, center - point);
    EXPECT(!is_head || (point == owner.to && contact.behind_head == 0));
  }

  /// Compares from the head back, because a sliver at the tail may go either way.
  void check_points(const oracle::Player& player) const {
    Points points(world_.point_count(player.id));
    std::vector<std::uint8_t> after_gap(points.size());
    std::size_t left = *world_.points(player.id, points, after_gap);
    double tail_arc = player.to_arc;
    for (auto s = player.segments.rbegin(); s != player.segments.rend(); ++s) {
      const double gone = player.part(*s, 0, false, 0).first;
      if ((1 - gone) * (s->to_arc - s->from_arc) < tolerance() && left == 0) break;
      EXPECT(left >= 2 && glm::dvec2(points[left - 1]) == s->to && after_gap[left - 1] == 0);
      EXPECT(glm::distance(glm::dvec2(points[left - 2]), glm::mix(s->from, s->to, gone)) <=
             loose_tolerance());
      tail_arc = glm::mix(s->from_arc, s->to_arc, gone);
      EXPECT(after_gap[left - 2] == (s->after_gap && left > 2 ? 1 : 0));
      left -= s->after_gap || left == 2 ? 2 : 1;
    }
    EXPECT(left == 0);
    EXPECT(std::abs(*world_.length(player.id) - (player.to_arc - tail_arc)) <= loose_tolerance());
  }

  Setting setting_;
  playmath::Rng rng_;
  trail::World world_;
  std::vector<oracle::Player> players_;
  Points headings_;
};

}  // namespace

TEST_CASE("trail: hits, queries and points agree with brute force") {
  const Setting settings[] = {
      {"ordinary"},
      {"eventful", 1, 2, 2, 15, 1.5F, 5},
      {"hairline", 0.01F},
      {"huge", 100},
      {"fast and thin", 1, 2, 60, 300},
      {"mixed widths", 1, 100, 5, 200},
      {"slow, so that runs pile up", 1, 1.5F, 0.1F, 4, 0.3F, 1000, 3, 1300},
      {"far from the origin", 1, 2, 1, 20, 0.6F, 40, 8, 200, {-3e4F, 7e4F}},
      {"tiny cells", 1, 2, 1, 20, 0.6F, 40, 8, 200, {0, 0}, {0.01F}},
      {"small cells", 1, 2, 1, 30, 0.3F, 100, 12, 200, {0, 0}, {16.0F}},
      {"one crowded cell", 1, 2, 1, 30, 0.6F, 40, 16, 150, {0, 0}, {1e6F}},
      {"lattice", 1, 1, 1.4F, 10, 0.6F, 30, 8, 200, {0, 0}, {}, true},
  };
  for (const Setting& setting : settings) {
    int hits_of_kind[4] = {};
    int contacts = 0;
    CAPTURE(setting.name);
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      Game game(setting, seed);
      for (int tick = 0; tick < setting.ticks; ++tick) {
        CAPTURE(seed, tick);
        game.tick();
      }
      for (int kind = 0; kind < 4; ++kind) hits_of_kind[kind] += game.hits_of_kind[kind];
      contacts += game.contacts;
    }
    for (const int hits : hits_of_kind) CHECK(hits > 0);
    CHECK(contacts > 100);
  }
}
