#include <algorithm>
#include <playmath/territory.hpp>
#include <vector>

#include "shapes.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath;
using namespace playmath::territory;
using shapes::Path;

namespace {

namespace inner = playmath::territory::detail;

struct Edge {
  inner::Point from;
  inner::Point to;
  inner::Label left;
  inner::Label right;
  std::uint32_t chain;
};

std::vector<Edge> edges_of(const inner::Borders& borders) {
  std::vector<Edge> edges;
  borders.for_each_chain([&](std::uint32_t index) {
    const inner::Chain& chain = borders[index];
    for (std::uint32_t i = 1; i < chain.size; ++i)
      edges.push_back({chain.storage[i - 1], chain.storage[i], chain.labels[0], chain.labels[1], index});
  });
  return edges;
}

/// The label's border winds once around its own points. That of the outside winds backward around all others.
bool is_label_at(const std::vector<Edge>& edges, inner::Label label, inner::Point point) {
  int winding = 0;
  for (const Edge& edge : edges) {
    if (edge.left == label) winding += inner::winding_step(edge.from, edge.to, point);
    if (edge.right == label) winding -= inner::winding_step(edge.from, edge.to, point);
  }
  return winding == (label == inner::outside ? 0 : 1);
}

/// At or near a vertex or the middle of an edge, and often at the side of a cell of some size.
inner::Point awkward_point(Rng& rng, const std::vector<Edge>& edges) {
  const Edge& edge = edges[rng.below(static_cast<std::uint32_t>(edges.size()))];
  const inner::Point near_edge = edge.from + inner::scaled(edge.to - edge.from, rng.below(2), 2);
  const auto moved = [&rng](std::int32_t value) {
    const std::int32_t size = 1 << rng.below(24);
    const std::int32_t choices[] = {value, value + 1, value | (size - 1), value & -size, value - size};
    return choices[rng.below(5)];
  };
  const std::int32_t x = moved(near_edge.x);
  return {x, moved(near_edge.y)};
}

/// Blobs of every size, fans of slivers with one apex, and long stripes, heaped on a few places.
void heap_up(Rng& rng, Map& map) {
  const glm::vec2 places[] = {{0, 0}, {32, -32}, {64, 64}, {-21.3F, 40.7F}};
  const double size = std::ldexp(40.0, -static_cast<int>(rng.below(14)));
  const glm::vec2 center =
      places[rng.below(4)] + support::uniform_vec2(rng, -1, 1) * static_cast<float>(size);
  const Owner owner = 1 + rng.below(6);
  const std::uint32_t choice = rng.below(16);
  if (choice < 11) {
    *map.paint(shapes::blob(rng, center, size / 2, 3 + rng.below(150)), owner);
  } else if (choice < 13) {
    const Path rim = shapes::regular(center, size, 30);
    for (std::size_t i = 0; i < rim.size(); i += 2) *map.paint({center, rim[i], rim[i + 1]}, owner);
  } else if (choice == 13) {
    const glm::vec2 way = support::uniform_vec2(rng, -50, 50);
    for (int i = 0; i < 10; ++i) {
      const glm::vec2 start = center + glm::vec2(0, 0.01 * i);
      *map.paint({start - way, start + way, start + way + glm::vec2(0, 0.005F)}, owner);
    }
  } else {
    map.release(owner);
  }
}

}  // namespace

TEST_CASE("points are located as by counting every edge, among lands of all sizes that come and go") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Rng rng(seed);
    Map map = shapes::square_map(64);
    const inner::Borders& borders = inner::MapAccess::land(map).borders;
    for (int step = 0; step < 60; ++step) {
      heap_up(rng, map);
      const std::vector<Edge> edges = edges_of(borders);
      int wrong_labels = 0;
      int missed_chains = 0;
      for (int i = 0; i < 60; ++i) {
        const inner::Point point = awkward_point(rng, edges);
        wrong_labels += is_label_at(edges, borders.label_at(point), point) ? 0 : 1;
        std::vector<std::uint32_t> found;
        borders.for_each_chain_in(inner::Box{point, point}.grown((1 << rng.below(20)) - 1),
                                  [&found](std::uint32_t chain) { found.push_back(chain); });
        for (const Edge& edge : edges) {
          if (inner::meets_pixel(edge.from, edge.to, point))
            missed_chains += std::count(found.begin(), found.end(), edge.chain) == 1 ? 0 : 1;
        }
      }
      CAPTURE(seed, step);
      REQUIRE(wrong_labels == 0);
      REQUIRE(missed_chains == 0);
    }
  }
}

TEST_CASE("the closest point is that of a scan of every edge, as lands grow long borders and lose them") {
  Rng rng(31);
  Map map = shapes::square_map(64);
  const inner::Land& land = inner::MapAccess::land(map);
  for (int step = 0; step < 40; ++step) {
    const glm::vec2 center = support::uniform_vec2(rng, -40, 40);
    if (step % 8 == 0) *map.paint(shapes::blob(rng, center, 30, 6000), 1 + rng.below(2));
    heap_up(rng, map);
    const std::vector<Edge> edges = edges_of(land.borders);
    for (int i = 0; i < 12; ++i) {
      const glm::vec2 point = support::uniform_vec2(rng, -1, 1) * (i % 4 == 0 ? 400.0F : 64.0F);
      const Owner owner = rng.below(4);
      if (map.contains(point) && map.owner_at(point) == owner) continue;
      const inner::Point on_grid = land.grid.place(point).rounded();
      std::optional<std::pair<std::int64_t, inner::Point>> best;
      for (const Edge& edge : edges) {
        if (edge.left != owner && edge.right != owner) continue;
        const inner::Point foot = inner::closest_on(edge.from, edge.to, on_grid);
        const std::pair candidate(inner::squared_distance(foot, on_grid), foot);
        best = std::min(best.value_or(candidate), candidate);
      }
      CAPTURE(step, i);
      REQUIRE(map.closest_point(point, owner) ==
              (best ? std::optional(land.grid.position(best->second)) : std::nullopt));
    }
  }
}

TEST_CASE("a map's memory follows its edges, however small, far apart or long they are") {
  const auto bytes_per_edge = [](const std::vector<Path>& rings) {
    Map map = shapes::square_map(64);
    *map.paint_rings(rings, 1);
    map.shrink_to_fit();
    Map copy;
    return support::heap_use([&] { copy = map; }).peak_bytes / map.edge_count();
  };
  Rng rng(32);
  std::vector<Path> clusters;
  std::vector<Path> stripes;
  for (int i = 0; i < 100; ++i) {
    const glm::vec2 place = support::uniform_vec2(rng, -60, 60);
    for (int j = 0; j < 16; ++j) clusters.push_back(shapes::regular(place + glm::vec2(j * 4e-4, 0), 1e-4, 3));
    for (int j = 0; j < 8; ++j) {
      const glm::vec2 start(-60, -60 + 0.1 * (8 * i + j));
      stripes.push_back({start, start + glm::vec2(120, 30), start + glm::vec2(120, 30.05)});
    }
  }
  CHECK(bytes_per_edge(clusters) < 500);
  CHECK(bytes_per_edge(stripes) < 500);
  CHECK(bytes_per_edge({shapes::blob(rng, {0, 0}, 50, 5000)}) < 25);
}

TEST_CASE("points are sorted as std::sort does, however many there are and however they crowd") {
  struct Item {
    inner::Point point;
    bool operator<(const Item& other) const noexcept { return point < other.point; }
    bool operator==(const Item& other) const noexcept { return point == other.point; }
  };
  Rng rng(33);
  inner::PointSorter<Item> sorter;
  for (std::uint32_t count = 0; count < 300; ++count) {
    const std::uint32_t width = 1U << rng.below(30);
    inner::Vector<Item> items(count);
    for (Item& item : items) {
      const std::uint32_t x = rng.below(count % 3 == 0 && rng.below(2) == 0 ? 2 : width);
      item.point = {static_cast<std::int32_t>(x) - (1 << 28), static_cast<std::int32_t>(rng.below(8))};
    }
    inner::Vector<Item> expected = items;
    std::sort(expected.begin(), expected.end());
    sorter.sort(items);
    CAPTURE(count, width);
    REQUIRE(std::equal(items.begin(), items.end(), expected.begin(), expected.end()));
  }
}
