#ifndef PLAYMATH_TESTS_TERRITORY_SURVEY_HPP
#define PLAYMATH_TESTS_TERRITORY_SURVEY_HPP

// The invariant checker. It sees a map only through its public outlines and areas, and shares no code with
// it.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <map>
#include <playmath/territory.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace survey {

/// A test that compares with this prints the fault, where one of `empty()` would not.
inline constexpr const char* no_fault = "";

using Vertex = std::pair<std::int64_t, std::int64_t>;  // In grid units.
using Edge = std::pair<Vertex, Vertex>;
using Ring = std::vector<Vertex>;
using Island = std::vector<Ring>;

struct Estate {
  std::vector<Island> islands;
  double twice_area = 0;  // As the map reports it, in grid units.
};

struct Survey {
  std::map<playmath::territory::Owner, Estate> estates;
  Ring boundary;
  double twice_area = 0;
  std::size_t edge_count = 0;
};

inline Ring on_grid(const std::vector<glm::vec2>& points, double pitch) {
  Ring ring;
  for (const glm::vec2 point : points)
    ring.emplace_back(std::llround(point.x / pitch), std::llround(point.y / pitch));
  return ring;
}

inline Survey take(const playmath::territory::Map& map, const std::vector<glm::vec2>& boundary) {
  const double pitch = map.pitch();
  Survey survey{{}, on_grid(boundary, pitch), 2 * map.area() / (pitch * pitch), map.edge_count()};
  std::vector<playmath::territory::OwnerArea> owners(map.owner_count() + 1);
  map.leaders(owners);
  for (const playmath::territory::OwnerArea& each : owners) {
    Estate& estate = survey.estates[each.owner];
    estate.twice_area = 2 * map.area(each.owner) / (pitch * pitch);
    for (const playmath::territory::Outline& outline : map.outlines(each.owner)) {
      Island& island = estate.islands.emplace_back();
      for (const std::vector<glm::vec2>& ring : outline) island.push_back(on_grid(ring, pitch));
    }
  }
  return survey;
}

inline std::int64_t turn(Vertex a, Vertex b, Vertex c) {
  return (b.first - a.first) * (c.second - a.second) - (b.second - a.second) * (c.first - a.first);
}

inline Edge edge_of(const Ring& ring, std::size_t i) { return {ring[i], ring[(i + 1) % ring.size()]}; }

inline std::int64_t twice_area(const Ring& ring) {
  std::int64_t sum = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) sum += turn(ring[0], ring[i - 1], ring[i]);
  return sum;
}

/// Around the middle of an edge that the ring does not touch there.
inline int winding(const Ring& ring, const Edge& around) {
  const Vertex point{around.first.first + around.second.first, around.first.second + around.second.second};
  int sum = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    const std::int64_t side = turn({2 * a.first, 2 * a.second}, {2 * b.first, 2 * b.second}, point);
    if (2 * a.second <= point.second && 2 * b.second > point.second && side > 0) ++sum;
    if (2 * a.second > point.second && 2 * b.second <= point.second && side < 0) --sum;
  }
  return sum;
}

inline double distance(const Ring& ring, Vertex point) {
  const auto place = [](Vertex vertex) { return glm::dvec2(vertex.first, vertex.second); };
  double least = 1e300;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const glm::dvec2 step = place(edge_of(ring, i).second) - place(ring[i]);
    const glm::dvec2 offset = place(point) - place(ring[i]);
    const double time = glm::clamp(glm::dot(offset, step) / std::max(glm::dot(step, step), 1.0), 0.0, 1.0);
    least = std::min(least, glm::length(offset - time * step));
  }
  return least;
}

/// Whether the edge passes through the inside of the unit square around a vertex that is not its own.
inline bool grazes(const Edge& edge, Vertex vertex) {
  const auto [a, b] = edge;
  return vertex != a && vertex != b && (vertex.first - a.first) * (vertex.first - b.first) <= 0 &&
         (vertex.second - a.second) * (vertex.second - b.second) <= 0 &&
         2 * std::abs(turn(a, b, vertex)) < std::abs(b.first - a.first) + std::abs(b.second - a.second);
}

inline bool separates(const Edge& edge, const Edge& other) {
  const std::int64_t first = turn(edge.first, edge.second, other.first);
  const std::int64_t second = turn(edge.first, edge.second, other.second);
  return std::min(first, second) < 0 && std::max(first, second) > 0;
}

inline std::string fault_in_island(const Island& island) {
  for (std::size_t i = 0; i < island.size(); ++i) {
    const Ring& ring = island[i];
    if (std::set<Vertex>(ring.begin(), ring.end()).size() != ring.size()) return "a ring repeats a point";
    if ((i == 0 ? twice_area(ring) : -twice_area(ring)) <= 0) return "a ring runs the wrong way";
    int around = 0;
    for (const Ring& other : island) around += &other != &ring ? winding(other, edge_of(ring, 0)) : 0;
    if (i > 0 && around != 1) return "a hole lies off its island";
  }
  return "";
}

/// Each edge must run from its lesser end, and they must be sorted.
inline std::string fault_in_edges(const std::vector<Edge>& edges) {
  for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
    for (auto other = edge + 1; other != edges.end() && other->first.first <= edge->second.first; ++other) {
      if (separates(*edge, *other) && separates(*other, *edge)) return "two edges cross";
      if (grazes(*edge, other->first) || grazes(*edge, other->second) || grazes(*other, edge->first) ||
          grazes(*other, edge->second)) {
        return "an edge grazes a vertex";
      }
    }
  }
  return "";
}

/// The first broken invariant, or nothing. Walls may lie `wall_slack` grid units off the boundary.
inline std::string fault_in(const Survey& survey, double wall_slack = 0) {
  std::set<Edge> directed;
  double reported = 0;
  int misreported = 0;
  for (const auto& [owner, estate] : survey.estates) {
    std::set<Edge> own;
    std::int64_t outlined = 0;
    for (const Island& island : estate.islands) {
      if (std::string fault = fault_in_island(island); !fault.empty()) return fault;
      for (const Ring& ring : island) {
        outlined += twice_area(ring);
        for (std::size_t i = 0; i < ring.size(); ++i) {
          const Edge edge = edge_of(ring, i);
          if (!directed.insert(edge).second) return "two lands overlap";
          if (own.count({edge.second, edge.first}) != 0) return "a border has one owner on both sides";
          own.insert(edge);
        }
      }
    }
    reported += estate.twice_area;
    misreported += static_cast<double>(outlined) != estate.twice_area ? 1 : 0;
  }
  std::vector<Edge> edges;
  for (const auto& [from, to] : directed) {
    const bool is_wall = directed.count({to, from}) == 0;
    if (is_wall && distance(survey.boundary, from) > wall_slack + 1e-6) return "a border has only one side";
    if (is_wall || from < to) edges.emplace_back(std::min(from, to), std::max(from, to));
  }
  std::sort(edges.begin(), edges.end());
  if (std::string fault = fault_in_edges(edges); !fault.empty()) return fault;
  if (reported != survey.twice_area) return "the areas do not add up";
  // One owner's area takes in what bent walls leave over.
  if (misreported > (wall_slack > 0 ? 1 : 0)) return "an area differs from its outline's";
  return edges.size() == survey.edge_count ? "" : "the map holds edges that no outline has";
}

}  // namespace survey

#endif  // PLAYMATH_TESTS_TERRITORY_SURVEY_HPP
