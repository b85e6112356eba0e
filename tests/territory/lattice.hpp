#ifndef PLAYMATH_TESTS_TERRITORY_LATTICE_HPP
#define PLAYMATH_TESTS_TERRITORY_LATTICE_HPP

#include <algorithm>
#include <glm/glm.hpp>
#include <map>
#include <numeric>
#include <playmath/core/rng.hpp>
#include <playmath/territory.hpp>
#include <set>
#include <vector>

/// An exact model of a map, by flood fill, for paths that move like a chess king. Diagonals cut each cell
/// into four triangles: the bottom, right, top and left one. A ring of cells around the map stands for the
/// outside.
class Lattice {
 public:
  using Owner = playmath::territory::Owner;
  using Path = std::vector<glm::vec2>;

  /// The map runs from 0 to `size`; paths may go one cell farther.
  explicit Lattice(int size)
      : size_(size), side_(size + 2 * margin), owners_(4 * side_ * side_, 0), links_(all_links()) {
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      const glm::vec2 point = center(triangle);
      on_map_.push_back(std::min(point.x, point.y) > 0 &&
                        std::max(point.x, point.y) < static_cast<float>(size));
    }
  }

  /// What a capture leaves alone.
  struct Spared {
    bool enemies = false;
    std::vector<Owner> owners = {};
    std::vector<int> triangles = {};  ///< The pockets that hold these.
  };

  int triangle_count() const { return static_cast<int>(owners_.size()); }
  Owner owner(int triangle) const { return owners_[triangle]; }

  glm::vec2 center(int triangle) const {
    const glm::vec2 offsets[] = {{0.5, 0.25}, {0.75, 0.5}, {0.5, 0.75}, {0.25, 0.5}};
    return glm::vec2(triangle / 4 % side_ - margin, triangle / 4 / side_ - margin) + offsets[triangle % 4];
  }

  /// Straight stretches in any of eight directions, with repeated points and reversals.
  Path random_path(playmath::Rng& rng, bool closed) const {
    const auto coordinate = [&] { return static_cast<float>(rng.below(size_ + 3)) - 1; };
    Path path{{coordinate(), 0}};
    path[0].y = coordinate();
    const std::uint32_t goals = 1 + rng.below(5);
    for (std::uint32_t i = 0; i < goals + (closed ? 2 : 0); ++i) {
      glm::vec2 goal{coordinate(), 0};
      goal.y = coordinate();
      if (i == goals + 1) goal = path[0];
      const glm::vec2 way = goal - path.back();
      const glm::vec2 diagonal = glm::sign(way) * std::min(std::abs(way.x), std::abs(way.y));
      path.push_back(path.back() + (rng.below(2) == 0 ? diagonal : glm::vec2(way.x, 0)));
      path.push_back(goal);
    }
    return path;
  }

  /// The loop must end where it starts.
  int winding(const Path& loop, int triangle) const {
    const glm::vec2 point = center(triangle);
    int sum = 0;
    for (std::size_t i = 1; i < loop.size(); ++i) {
      const glm::vec2 a = loop[i - 1];
      const glm::vec2 b = loop[i];
      if ((a.y < point.y) == (b.y < point.y)) continue;
      if (a.x + glm::sign(b.x - a.x) * std::abs(point.y - a.y) > point.x) sum += b.y > a.y ? 1 : -1;
    }
    return sum;
  }

  void paint(const Path& loop, Owner owner) {
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      if (winding(loop, triangle) != 0 && is_on_map(triangle)) owners_[triangle] = owner;
    }
  }

  void paint_rings(const std::vector<Path>& rings, Owner owner) {
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      int sum = 0;
      for (const Path& ring : rings) sum += winding(ring, triangle);
      if (sum % 2 != 0 && is_on_map(triangle)) owners_[triangle] = owner;
    }
  }

  /// Takes all that passes leaves(triangle) off the map, unless that is all of it.
  template <class Leaves>
  bool cut_away(Leaves&& leaves) {
    std::vector<bool> left = on_map_;
    for (int triangle = 0; triangle < triangle_count(); ++triangle)
      left[triangle] = left[triangle] && !leaves(triangle);
    if (std::count(left.begin(), left.end(), true) == 0) return false;
    on_map_ = left;
    for (int triangle = 0; triangle < triangle_count(); ++triangle)
      owners_[triangle] *= left[triangle] ? 1 : 0;
    return true;
  }

  /// Returns whether the trail enclosed anything. It divides each region that is not the owner's into parts,
  /// and takes them all, but for a part that alone reaches the region's outer rim. A width too small to cover
  /// any triangle's center only hides the rim where the trail lies on it.
  bool capture(const Path& trail, Owner owner, const Spared& spared, bool has_width = false) {
    const auto is_free = [&](int triangle) { return owners_[triangle] != owner; };
    Groups regions(triangle_count());
    Groups parts(triangle_count());
    for (const Link& link : links_) {
      if (!is_free(link.a) || !is_free(link.b)) continue;
      regions.join(link.a, link.b);
      if (!lies_on(trail, link.middle)) parts.join(link.a, link.b);
    }
    std::map<int, std::vector<Link>> shores;  // By region, with the region's triangle first.
    for (Link link : links_) {
      if (is_free(link.a) == is_free(link.b)) continue;
      if (is_free(link.b)) std::swap(link.a, link.b);
      shores[regions.find(link.a)].push_back(link);
    }
    shores.erase(regions.find(0));
    std::set<int> staying{parts.find(0)};
    for (const auto& [region, shore] : shores) {
      // The outer rim is the connected piece of the shore that has its lowest point.
      Groups pieces(4 * (side_ + 1) * (side_ + 1));
      int lowest = vertex(shore[0].from);
      for (const Link& link : shore) {
        pieces.join(vertex(link.from), vertex(link.to));
        lowest = std::min({lowest, vertex(link.from), vertex(link.to)});
      }
      std::set<int> at_rim;
      for (const Link& link : shore) {
        if (pieces.find(vertex(link.from)) == pieces.find(lowest) &&
            !(has_width && lies_on(trail, link.middle)))
          at_rim.insert(parts.find(link.a));
      }
      if (at_rim.size() == 1) staying.insert(*at_rim.begin());
    }

    std::set<int> held;
    for (const int triangle : spared.triangles) held.insert(parts.find(triangle));
    bool enclosed = false;
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      if (!is_free(triangle) || staying.count(parts.find(triangle)) != 0) continue;
      enclosed = true;
      const bool is_spared = !is_on_map(triangle) || (spared.enemies && owners_[triangle] != 0) ||
                             held.count(parts.find(triangle)) != 0 ||
                             std::count(spared.owners.begin(), spared.owners.end(), owners_[triangle]) != 0;
      if (!is_spared) owners_[triangle] = owner;
    }
    return enclosed;
  }

  void hand_over(Owner from, Owner to) {
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      if (owners_[triangle] == from && is_on_map(triangle)) owners_[triangle] = to;
    }
  }

  void drop_islands(Owner owner, int kept_triangle) {
    Groups islands(triangle_count());
    for (const Link& link : links_) {
      if (owners_[link.a] == owner && owners_[link.b] == owner) islands.join(link.a, link.b);
    }
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      if (owners_[triangle] == owner && islands.find(triangle) != islands.find(kept_triangle))
        owners_[triangle] = 0;
    }
  }

  /// Whether the map has the same owner at the center of every triangle.
  bool shows_as(const playmath::territory::Map& map) const {
    for (int triangle = 0; triangle < triangle_count(); ++triangle) {
      if (map.owner_at(center(triangle)) != owners_[triangle] ||
          map.contains(center(triangle)) != is_on_map(triangle))
        return false;
    }
    return true;
  }

  /// The same, and the same areas.
  bool agrees_with(const playmath::territory::Map& map) const {
    double areas[4] = {};
    for (int triangle = 0; triangle < triangle_count(); ++triangle)
      areas[owners_[triangle]] += is_on_map(triangle) ? 0.25 : 0;
    return shows_as(map) && map.area(0) == areas[0] && map.area(1) == areas[1] && map.area(2) == areas[2] &&
           map.area(3) == areas[3] && map.area() == areas[0] + areas[1] + areas[2] + areas[3];
  }

  /// Captures on both, and sometimes spares something. False if they then differ.
  bool play_capture(playmath::Rng& rng, playmath::territory::Map& map, const Path& trail, Owner player,
                    float half_width = 0) {
    Spared spared{rng.below(4) == 0};
    Path points;
    if (rng.below(3) == 0) {
      for (std::uint32_t count = rng.below(3); count > 0; --count) spared.owners.push_back(rng.below(4));
      for (std::uint32_t count = rng.below(24); count > 0; --count) {
        spared.triangles.push_back(static_cast<int>(rng.below(triangle_count())));
        points.push_back(center(spared.triangles.back()));
      }
    }
    const bool enclosed =
        map.capture_sparing(trail, player, spared.owners, points, {half_width, spared.enemies})->enclosed();
    return enclosed == capture(trail, player, spared, half_width > 0) &&
           (half_width > 0 ? shows_as(map) : agrees_with(map));
  }

  /// Makes a random change to both. False if they then differ in any triangle, area or answer.
  bool play(playmath::Rng& rng, playmath::territory::Map& map) {
    const Owner player = 1 + rng.below(2) * rng.below(3);
    const std::uint32_t choice = rng.below(24);
    const Path path = random_path(rng, choice < 14);
    if (choice < 6) {
      paint(path, player);
      *map.paint(path, player);
    } else if (choice < 10) {
      paint(path, 0);
      *map.erase(path);
    } else if (choice < 13) {
      std::vector<Path> rings{path};
      while (rng.below(3) != 0) rings.push_back(random_path(rng, true));
      paint_rings(rings, player);
      *map.paint_rings(rings, player);
    } else if (choice == 13) {
      const bool shrank = cut_away([&](int triangle) { return winding(path, triangle) == 0; });
      if (static_cast<bool>(map.shrink_to(path)) != shrank) return false;
    } else if (choice < 22) {
      return play_capture(rng, map, path, player);
    } else if (choice == 22) {
      const auto kept = static_cast<int>(rng.below(triangle_count()));
      drop_islands(player, kept);
      *map.drop_islands(player, center(kept));
    } else {
      const Owner other = rng.below(4);
      hand_over(other, player - 1);
      map.hand_over(other, player - 1);
    }
    return agrees_with(map);
  }

 private:
  static constexpr int margin = 2;

  struct Groups {
    explicit Groups(int count) : parents(count) { std::iota(parents.begin(), parents.end(), 0); }
    int find(int item) {
      while (parents[item] != item) item = parents[item] = parents[parents[item]];
      return item;
    }
    void join(int a, int b) { parents[find(a)] = find(b); }
    std::vector<int> parents;
  };

  /// Two triangles and the side that they share.
  struct Link {
    int a, b;
    glm::vec2 from, to;
    glm::vec2 middle = (from + to) * 0.5F;
  };

  std::vector<Link> all_links() const {
    std::vector<Link> links;
    for (int cell = 0; cell < side_ * side_; ++cell) {
      const glm::vec2 low = glm::floor(center(4 * cell));
      const glm::vec2 corners[] = {low + glm::vec2(1, 0), low + 1.0F, low + glm::vec2(0, 1), low};
      for (int i = 0; i < 4; ++i)
        links.push_back({4 * cell + i, 4 * cell + (i + 1) % 4, low + 0.5F, corners[i]});
      if (cell % side_ + 1 < side_)
        links.push_back({4 * cell + 1, 4 * (cell + 1) + 3, corners[0], corners[1]});
      if (cell / side_ + 1 < side_)
        links.push_back({4 * cell + 2, 4 * (cell + side_), corners[1], corners[2]});
    }
    return links;
  }

  static bool lies_on(const Path& path, glm::vec2 point) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const glm::vec2 a = path[i - 1] - point;
      const glm::vec2 b = path[i] - point;
      if (a.x * b.y == a.y * b.x && glm::dot(a, b) < 0) return true;
    }
    return false;
  }

  int vertex(glm::vec2 point) const {
    const glm::ivec2 halves((point + float{margin}) * 2.0F);
    return halves.y * 2 * (side_ + 1) + halves.x;
  }

  bool is_on_map(int triangle) const { return on_map_[triangle]; }

  int size_;
  int side_;
  std::vector<Owner> owners_;
  std::vector<Link> links_;
  std::vector<bool> on_map_;
};

#endif  // PLAYMATH_TESTS_TERRITORY_LATTICE_HPP
