#ifndef PLAYMATH_TESTS_TERRITORY_SPECIFICATION_HPP
#define PLAYMATH_TESTS_TERRITORY_SPECIFICATION_HPP

// Reads, writes and judges the bodies of maps and tiles. It is written from docs/format_territory.md, uses
// nothing of the library's, and tests each rule by brute force.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace specification {

using Bytes = std::vector<std::byte>;
using Point = std::pair<std::int64_t, std::int64_t>;

enum class Kind : std::uint8_t { map = 3, tile = 4 };

inline constexpr std::uint64_t off_map = 0;
inline constexpr std::uint64_t no_owner = 1;
inline constexpr std::int64_t reach = 1 << 24;
inline constexpr std::pair<Point, Point> land_box{{-reach, -reach}, {reach, reach}};

struct Chain {
  std::uint64_t left = 0;
  std::uint64_t right = 0;
  std::vector<Point> points;
};

struct Save {
  Kind kind = Kind::map;
  std::int64_t exponent = 0;
  std::uint64_t twice_area = 0;  // This and the next two are a map's.
  std::uint64_t first_size = 0;
  std::vector<Point> corners;
  Point lower;  // This and the next two are a tile's.
  Point upper;
  std::uint64_t first_label = 0;
  std::vector<Chain> chains;
};

inline Bytes write(const Save& save) {
  Bytes bytes;
  const auto varint = [&](std::uint64_t value) {
    for (; value > 127; value /= 128) bytes.push_back(static_cast<std::byte>(128 + value % 128));
    bytes.push_back(static_cast<std::byte>(value));
  };
  const auto zigzag = [&](std::int64_t n) { varint(static_cast<std::uint64_t>(n < 0 ? -2 * n - 1 : 2 * n)); };
  const auto point = [&](Point p) {
    for (const std::int64_t n : {p.first, p.second}) {
      for (int i = 0; i < 4; ++i)
        bytes.push_back(static_cast<std::byte>(static_cast<std::uint64_t>(n) >> 8 * i));
    }
  };
  const auto step = [&](Point from, Point to) {
    zigzag(to.first - from.first);
    zigzag(to.second - from.second);
  };
  zigzag(save.exponent);
  if (save.kind == Kind::map) {
    for (const std::uint64_t n : {save.twice_area, save.first_size, std::uint64_t{save.corners.size()}})
      varint(n);
    for (std::size_t i = 0; i < save.corners.size(); ++i)
      step(i > 0 ? save.corners[i - 1] : Point(), save.corners[i]);
  } else {
    point(save.lower);
    point(save.upper);
    varint(save.first_label);
  }
  varint(save.chains.size());
  for (const Chain& chain : save.chains) {
    for (const std::uint64_t n : {chain.left, chain.right, std::uint64_t{chain.points.size() - 1}}) varint(n);
    point(chain.points[0]);
    for (std::size_t i = 1; i < chain.points.size(); ++i) step(chain.points[i - 1], chain.points[i]);
  }
  return bytes;
}

/// Nothing unless the body is just what `write` gives for the result.
inline std::optional<Save> read(Kind kind, const Bytes& bytes) {
  std::size_t at = 0;
  const auto byte = [&] { return at++ < bytes.size() ? std::to_integer<std::uint64_t>(bytes[at - 1]) : 0; };
  const auto varint = [&] {
    std::uint64_t value = 0;
    std::uint64_t next = 128;
    for (int shift = 0; next > 127 && shift < 64; shift += 7) value |= (next = byte()) % 128 << shift;
    return value;
  };
  const auto zigzag = [&] {
    const auto n = static_cast<std::int64_t>(varint() % (std::uint64_t{1} << 32));  // No valid one is larger.
    return n % 2 == 0 ? n / 2 : -(n + 1) / 2;
  };
  const auto i32 = [&] {
    std::int64_t n = 0;
    for (int i = 0; i < 4; ++i) n += static_cast<std::int64_t>(byte() << 8 * i);
    return n > INT32_MAX ? n - (std::int64_t{1} << 32) : n;
  };
  const auto point = [&] { return Point{i32(), i32()}; };
  const auto step = [&](Point from) { return Point{from.first + zigzag(), from.second + zigzag()}; };
  Save save;
  save.kind = kind;
  save.exponent = zigzag();
  if (kind == Kind::map) {
    save.twice_area = varint();
    save.first_size = varint();
    for (std::uint64_t count = varint(); count > 0 && at < bytes.size(); --count)
      save.corners.push_back(step(save.corners.empty() ? Point() : save.corners.back()));
  } else {
    save.lower = point();
    save.upper = point();
    save.first_label = varint();
  }
  for (std::uint64_t count = varint(); count > 0 && at < bytes.size(); --count) {
    Chain& chain = save.chains.emplace_back(Chain{varint(), varint(), {}});
    std::uint64_t edges = varint();
    chain.points.push_back(point());
    for (; edges > 0 && at < bytes.size(); --edges) chain.points.push_back(step(chain.points.back()));
  }
  return write(save) == bytes ? std::optional(save) : std::nullopt;
}

struct Edge {
  Point from;
  Point to;
  std::uint64_t left;
  std::uint64_t right;
};

inline std::vector<Edge> edges_of(const std::vector<Chain>& chains) {
  std::vector<Edge> edges;
  for (const Chain& chain : chains) {
    for (std::size_t i = 1; i < chain.points.size(); ++i)
      edges.push_back({chain.points[i - 1], chain.points[i], chain.left, chain.right});
  }
  return edges;
}

inline std::int64_t side(Point a, Point b, Point p) {
  return (b.first - a.first) * (p.second - a.second) - (b.second - a.second) * (p.first - a.first);
}

inline std::int64_t taxicab(Point a, Point b) {
  return std::abs(a.first - b.first) + std::abs(a.second - b.second);
}

/// The rectangle around some points, as its lower and upper corner.
inline std::pair<Point, Point> box_of(const std::vector<Point>& points) {
  Point lower = points.at(0);
  Point upper = lower;
  for (const auto& [x, y] : points) {
    lower = {std::min(lower.first, x), std::min(lower.second, y)};
    upper = {std::max(upper.first, x), std::max(upper.second, y)};
  }
  return {lower, upper};
}

inline bool holds(const std::pair<Point, Point>& box, Point p) {
  return box.first.first <= p.first && p.first <= box.second.first && box.first.second <= p.second &&
         p.second <= box.second.second;
}

/// By the shoelace formula. The sums wrap.
inline std::int64_t twice_area_of(const std::vector<Chain>& chains, std::uint64_t label) {
  std::uint64_t sum = 0;
  for (const Edge& edge : edges_of(chains)) {
    const auto term = static_cast<std::uint64_t>(side({}, edge.from, edge.to));
    sum += (edge.left == label ? term : 0) - (edge.right == label ? term : 0);
  }
  return static_cast<std::int64_t>(sum);
}

/// The label just toward +X of the middle between two points, or toward +Y of a level edge there. Nothing if
/// the edges do not wind around that place as one label's would.
inline std::optional<std::uint64_t> label_between(const std::vector<Edge>& edges, Point p, Point q) {
  const Point middle{p.first + q.first, p.second + q.second};
  std::map<std::uint64_t, int> windings{{off_map, 1}};
  for (const Edge& edge : edges) {
    const Point a{2 * edge.from.first, 2 * edge.from.second};
    const Point b{2 * edge.to.first, 2 * edge.to.second};
    const int rise = (b.second > middle.second ? 1 : 0) - (a.second > middle.second ? 1 : 0);
    if (rise == 0 || rise * side(a, b, middle) <= 0) continue;
    windings[edge.left] += rise;
    windings[edge.right] -= rise;
  }
  std::optional<std::uint64_t> found;
  for (const auto& [label, winding] : windings) {
    if (winding < 0) return std::nullopt;
    if (winding > 0) found = label;
  }
  return found;
}

inline bool meets_pixel(const Edge& edge, Point v) {
  const auto [a, b] = std::pair(edge.from, edge.to);
  const std::int64_t s = side(a, b, v);
  return holds({{std::min(a.first, b.first), std::min(a.second, b.second)},
                {std::max(a.first, b.first), std::max(a.second, b.second)}},
               v) &&
         (2 * std::abs(s) < taxicab(a, b) || 2 * s == (b.first - a.first) - (b.second - a.second));
}

inline bool separates(const Edge& edge, const Edge& other) {
  const std::int64_t first = side(edge.from, edge.to, other.from);
  const std::int64_t second = side(edge.from, edge.to, other.to);
  return std::min(first, second) < 0 && std::max(first, second) > 0;
}

inline bool keep_apart(const Edge& edge, const Edge& other) {
  const auto grazes = [&edge](Point v) { return v != edge.from && v != edge.to && meets_pixel(edge, v); };
  return std::minmax(edge.from, edge.to) != std::minmax(other.from, other.to) &&
         !(separates(edge, other) && separates(other, edge)) && !grazes(other.from) && !grazes(other.to);
}

/// How often each point is spelled.
inline std::map<Point, int> uses_of(const std::vector<Chain>& chains) {
  std::map<Point, int> uses;
  for (const Chain& chain : chains) {
    for (const Point& point : chain.points) ++uses[point];
  }
  return uses;
}

/// The rules under "Sound borders".
inline bool are_sound(const std::vector<Chain>& chains) {
  const std::map<Point, int> uses = uses_of(chains);
  std::map<std::pair<Point, std::uint64_t>, int> departures;
  for (const Chain& chain : chains) {
    const auto is_shared = [&uses](Point point) { return uses.at(point) > 1; };
    if (std::any_of(chain.points.begin() + 1, chain.points.end() - 1, is_shared)) return false;
    ++departures[{chain.points.front(), chain.left}];
    --departures[{chain.points.back(), chain.left}];
    ++departures[{chain.points.back(), chain.right}];
    --departures[{chain.points.front(), chain.right}];
  }
  if (std::any_of(departures.begin(), departures.end(), [](const auto& each) { return each.second != 0; }))
    return false;
  const std::vector<Edge> edges = edges_of(chains);
  return std::all_of(edges.begin(), edges.end(), [&](const Edge& edge) {
    const auto is_apart = [&edge](const Edge& other) { return &other == &edge || keep_apart(edge, other); };
    const bool sees_left =
        edge.to.second != edge.from.second ? edge.to.second < edge.from.second : edge.from < edge.to;
    return std::all_of(edges.begin(), edges.end(), is_apart) &&
           label_between(edges, edge.from, edge.to) == (sees_left ? edge.left : edge.right);
  });
}

/// The off-map label is the last in the order of sides.
inline bool is_upright(const Chain& chain) { return chain.left - 1 < chain.right - 1; }

inline bool comes_first(const Chain& a, const Chain& b) {
  return std::pair(a.points[0], a.points[1]) < std::pair(b.points[0], b.points[1]);
}

/// The rules under "Records".
inline bool has_valid_records(const Save& save) {
  for (std::size_t i = 0; i < save.chains.size(); ++i) {
    const Chain& chain = save.chains[i];
    if (chain.points.size() < 2 || !is_upright(chain) ||
        std::max(chain.left, chain.right) > std::uint64_t{1} << 32 ||
        std::adjacent_find(chain.points.begin(), chain.points.end()) != chain.points.end() ||
        (i > 0 && !comes_first(save.chains[i - 1], chain))) {
      return false;
    }
    const auto [lower, upper] = box_of(chain.points);
    if (!holds(land_box, lower) || !holds(land_box, upper)) return false;
  }
  return save.exponent >= -90 && save.exponent <= 43;
}

inline bool is_valid_map(const Save& save) {
  if (save.twice_area == 0) return write(save) == Bytes(5);
  if (!has_valid_records(save) || save.corners.empty() ||
      std::adjacent_find(save.corners.begin(), save.corners.end(), [](Point a, Point b) { return a >= b; }) !=
          save.corners.end())
    return false;
  const auto box = box_of(save.corners);
  const std::int64_t width = box.second.first - box.first.first;
  const std::int64_t height = box.second.second - box.first.second;
  if (!holds(land_box, box.first) || !holds(land_box, box.second) ||
      save.first_size < static_cast<std::uint64_t>(std::max(width, height)) || save.first_size > 2 * reach ||
      save.twice_area > static_cast<std::uint64_t>(2 * width * height)) {
    return false;
  }
  std::int64_t walls = 0;
  for (const Edge& edge : edges_of(save.chains)) {
    if (!holds(box, edge.from) || !holds(box, edge.to)) return false;
    walls += edge.right == off_map ? taxicab(edge.from, edge.to) : 0;
  }
  const auto is_short = [](const Chain& chain) { return chain.points.size() <= 57; };
  return std::all_of(save.chains.begin(), save.chains.end(), is_short) && are_sound(save.chains) &&
         std::abs(static_cast<std::int64_t>(save.twice_area) + twice_area_of(save.chains, off_map)) <=
             2048 * walls + 64 * static_cast<std::int64_t>(save.corners.size()) * (width + height);
}

inline std::pair<Point, Point> core_of(const Save& tile) {
  return {{tile.lower.first + 1, tile.lower.second + 1}, {tile.upper.first - 1, tile.upper.second - 1}};
}

inline bool is_on_rim(const std::pair<Point, Point>& box, Point p) {
  return p.first == box.first.first || p.first == box.second.first || p.second == box.first.second ||
         p.second == box.second.second;
}

/// A tile's chains, and walls along the rim of its core.
inline std::vector<Chain> closed(const Save& tile) {
  const auto [lower, upper] = core_of(tile);
  const Point corners[] = {lower, {upper.first, lower.second}, upper, {lower.first, upper.second}, lower};
  std::vector<Chain> chains = tile.chains;
  std::uint64_t label = tile.first_label;
  for (int i = 0; i < 4; ++i) {
    std::map<std::int64_t, std::pair<Point, std::uint64_t>> stops{
        {taxicab(corners[i], corners[i + 1]), {corners[i + 1], 0}}};
    for (const Chain& chain : tile.chains) {
      for (const Point& end : {chain.points.front(), chain.points.back()}) {
        if (end == corners[i] || !holds(box_of({corners[i], corners[i + 1]}), end)) continue;
        auto& [point, change] = stops[taxicab(corners[i], end)];
        point = end;
        change ^= chain.left ^ chain.right;
      }
    }
    Point from = corners[i];
    for (const auto& [distance, stop] : stops) {
      if (label != off_map) chains.push_back({label, off_map, {from, stop.first}});
      from = stop.first;
      label ^= stop.second;
    }
  }
  return chains;
}

/// Whether a chain ends just where it must. Its edges must be sound.
inline bool is_longest(const Chain& chain, const Save& tile, const std::map<Point, int>& uses) {
  const auto is_junction = [&](Point p) { return uses.at(p) > 2 || is_on_rim(core_of(tile), p); };
  const std::vector<Point>& points = chain.points;
  return std::none_of(points.begin() + 1, points.end() - 1, is_junction) &&
         ((is_junction(points.front()) && is_junction(points.back())) ||
          (points.front() == points.back() &&
           points.front() == *std::min_element(points.begin(), points.end())));
}

inline bool is_valid_tile(const Save& tile) {
  const auto core = core_of(tile);
  const auto [lower, upper] = core;
  if (!has_valid_records(tile) || tile.first_label > std::uint64_t{1} << 32 || lower.first >= upper.first ||
      lower.second >= upper.second || std::min(tile.lower.first, tile.lower.second) < -8 * reach ||
      std::max(tile.upper.first, tile.upper.second) > 8 * reach || lower.first == -reach ||
      lower.second == -reach || upper.first == reach || upper.second == reach) {
    return false;
  }
  for (const Edge& edge : edges_of(tile.chains)) {
    const bool is_along_rim = (edge.from.first == edge.to.first &&
                               (edge.to.first == lower.first || edge.to.first == upper.first)) ||
                              (edge.from.second == edge.to.second &&
                               (edge.to.second == lower.second || edge.to.second == upper.second));
    if (!holds(core, edge.from) || !holds(core, edge.to) || is_along_rim) return false;
    for (const Point& corner :
         {lower, upper, Point{lower.first, upper.second}, Point{upper.first, lower.second}}) {
      if (corner != edge.from && corner != edge.to && meets_pixel(edge, corner)) return false;
    }
  }
  const std::vector<Chain> chains = closed(tile);
  for (const Edge& edge : edges_of(chains)) {
    if (!holds(land_box, edge.from) || !holds(land_box, edge.to)) return false;
  }
  const std::map<Point, int> uses = uses_of(tile.chains);
  return are_sound(chains) && std::all_of(tile.chains.begin(), tile.chains.end(),
                                          [&](const Chain& chain) { return is_longest(chain, tile, uses); });
}

inline bool is_valid(const Save& save) {
  return save.kind == Kind::map ? is_valid_map(save) : is_valid_tile(save);
}

}  // namespace specification

#endif  // PLAYMATH_TESTS_TERRITORY_SPECIFICATION_HPP
