#include <algorithm>
#include <vector>

#include "scenes.hpp"
#include "tests/support/allocations.hpp"

using namespace scenes;

namespace {

using Ring = std::vector<glm::dvec2>;
using Corners = std::vector<glm::vec3>;

/// On the plane z = 0.
Corners rectangle(float left, float bottom, float right, float top) {
  return {{left, bottom, 0}, {right, bottom, 0}, {right, top, 0}, {left, top, 0}};
}

Portal door(Shape shape = Shape::rectangle) { return {{}, {0.5F, 1}, 1, shape}; }

Ring random_star(Rng& rng, const glm::dvec2& center, float least, float most, int corners) {
  Ring ring;
  const double start = support::uniform(rng, 0, 7), winding = rng.below(2) == 0 ? 1 : -1;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = start + winding * 2 * pi * corner / corners;
    ring.push_back(center +
                   glm::dvec2(std::cos(angle), std::sin(angle)) * double{support::uniform(rng, least, most)});
  }
  return ring;
}

double cross_of(const glm::dvec2& a, const glm::dvec2& b) { return a.x * b.y - a.y * b.x; }

/// How much a shape of this reach could be scaled about `center` before it touched the segment.
double room_to(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& center,
               const glm::dvec2& reach, Shape shape) {
  const glm::dvec2 a = (from - center) / reach, step = (to - from) / reach;
  const auto size_at = [&](double above, double below) {
    const glm::dvec2 point = glm::abs(a + step * (below == 0 ? 0 : std::clamp(above / below, 0.0, 1.0)));
    return shape == Shape::ellipse ? glm::length(point) : std::max(point.x, point.y);
  };
  if (shape == Shape::ellipse) return size_at(-glm::dot(a, step), glm::dot(step, step));
  return std::min({size_at(0, 1), size_at(1, 1), size_at(a.y - a.x, step.x - step.y),
                   size_at(-a.x - a.y, step.x + step.y)});
}

/// Whether the shape lies inside the first ring and outside the rest, by winding numbers.
bool fits(const std::vector<Ring>& rings, const glm::dvec2& center, const glm::dvec2& reach, Shape shape) {
  for (const Ring& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      if (room_to(ring[i], ring[(i + 1) % ring.size()], center, reach, shape) < 1) return false;
    }
  }
  for (const Ring& ring : rings) {
    double angle = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const glm::dvec2 a = ring[i] - center, b = ring[(i + 1) % ring.size()] - center;
      angle += std::atan2(cross_of(a, b), glm::dot(a, b));
    }
    if ((std::abs(angle) > pi) != (&ring == rings.data())) return false;
  }
  return true;
}

template <class T>
Ring rim_of(const BasicPortal<T>& wall, const BasicPortal<T>& portal) {
  const int corners = portal.shape == Shape::ellipse ? 90 : 4;
  const glm::dvec2 reach = glm::dvec2(portal.half_size * portal.scale) * (corners == 4 ? std::sqrt(2.0) : 1);
  Ring ring;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * pi * (corner + 0.5) / corners;
    ring.emplace_back(
        to_local(wall, to_world(portal, {std::cos(angle) * reach.x, std::sin(angle) * reach.y, 0})));
  }
  return ring;
}

}  // namespace

TEMPLATE_TEST_CASE("a fitted portal lies on bare wall, and no nearer spot would do", "[portal]", float,
                   double) {
  using T = TestType;
  Rng rng(51);
  int moved = 0, refused = 0;
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    const glm::vec<3, T> normal = random_point<T>(rng, 1) * glm::vec<3, T>(1, 0.2, 1);
    const BasicPortal<T> wall{{random_point<T>(rng, 10), *facing(normal, {0, 1, 0})}};
    std::vector<Ring> rings{random_star(rng, {0, 0}, 2, 6, 9)};
    for (int hole = 0; hole < round % 4; ++hole) {
      const glm::dvec2 center(support::uniform_vec2(rng, -3, 3));
      rings.push_back(random_star(rng, center, 0.1F, hole == 0 ? 3 : 1, 5));
    }
    std::vector<std::vector<glm::vec<3, T>>> corners;
    for (const Ring& ring : rings) {
      corners.emplace_back();
      for (const glm::dvec2& point : ring) corners.back().push_back(to_world(wall, glm::dvec3(point, 0)));
    }
    const std::vector<Span<const glm::vec<3, T>>> holes(corners.begin() + 1, corners.end());
    std::vector<BasicPortal<T>> others;
    if (round % 3 == 0) {
      BasicPortal<T>& other = others.emplace_back(random_portal<T>(rng, 1));
      other.pose = {to_world(wall, glm::dvec3(support::uniform_vec2(rng, -3, 3), 0)),
                    wall.pose.orientation * turned<T>(round, {0, 0, 1})};
      other.scale = T(0.7);
      rings.push_back(rim_of(wall, other));
    }

    BasicPortal<T> wanted = random_portal<T>(rng, 1);
    wanted.scale = T(0.8);
    if (round % 5 == 0) wanted.half_size[round % 2] /= 5;
    const glm::dvec2 reach(wanted.half_size * wanted.scale), hit(support::uniform_vec2(rng, -3, 3));
    BasicFitOptions<T> options;
    options.floor_tilt = 0;
    const auto fitted =
        fit_portal(wanted, {to_world(wall, glm::dvec3(hit, 0)), -normal}, corners[0], holes, others, options);
    double shift = 2 * glm::length(reach);
    if (fitted) {
      const glm::dvec3 center = to_local(wall, fitted->pose.position);
      REQUIRE(std::abs(center.z) + gap(fitted->pose.orientation, wall.pose.orientation) < tolerance<T>);
      REQUIRE(fits(rings, glm::dvec2(center), reach * 0.9999, wanted.shape));
      REQUIRE(glm::distance(glm::dvec2(center), hit) <= shift * 1.0001);
      shift = glm::distance(glm::dvec2(center), hit);
      moved += shift > 0.01 ? 1 : 0;
    } else {
      REQUIRE(fitted.error().code == ErrorCode::not_found);
      ++refused;
    }
    // Curves are followed along tangents, which stand up to 0.12% off them.
    for (BasicPortal<T>& other : others) {
      other.scale *= T(1.002);
      rings.back() = rim_of(wall, other);
    }
    bool has_nearer = false;
    for (int sample = 0; sample < 500 && shift > 0.01; ++sample) {
      const double angle = 2.39996 * sample,
                   radius = (shift - 1e-3) * std::min(1.0, std::sqrt(sample / 250.0));
      has_nearer = has_nearer || fits(rings, hit + glm::dvec2(std::cos(angle), std::sin(angle)) * radius,
                                      reach * 1.0013, wanted.shape);
    }
    REQUIRE_FALSE(has_nearer);
  }
  CHECK(moved > 80);
  CHECK(refused > 5);
}

TEST_CASE("a portal moves in from edges, off holes and off other portals") {
  for (const Shape shape : {Shape::rectangle, Shape::ellipse}) {
    const Corners wall = rectangle(0, 0, 10, 4), window = rectangle(6, 1, 8, 3);
    const auto fitted = [&](glm::vec3 hit, const std::vector<Portal>& others = {},
                            const FitOptions& options = {}) {
      return fit_portal(door(shape), {hit}, wall, {window}, others, options)->pose.position;
    };
    CHECK(gap(fitted({3, 2, 0.1F}), {3, 2, 0}) < 1e-5);
    CHECK(gap(fitted({0.1F, 0.2F, 0}), {0.5, 1, 0}) < 1e-5);
    CHECK(gap(fitted({-0.2F, 2, 0}), {0.5, 2, 0}) < 1e-5);
    CHECK(gap(fitted({7.1F, 2, 0}), {8.5, 2, 0}) < 1e-5);
    CHECK(gap(fitted({0.1F, 0.2F, 0}, {}, {{0, 1, 0}, 0.25F}), {0.75, 1.25, 0}) < 1e-5);

    Portal other = door(shape);
    other.pose.position = {3, 2, 0.01F};
    CHECK(gap(fitted({3.2F, 2, 0}, {other}), {4, 2, 0}) < 0.05);
    other.pose.orientation = turned(180, {0, 1, 0});  // on the back of a thin wall
    CHECK(gap(fitted({3.2F, 2, 0}, {other}), {3.2, 2, 0}) < 1e-5);
    CHECK(gap(fitted({3.2F, 2, 0}, {portal_at({3, 2, 1})}), {3.2, 2, 0}) < 1e-5);
    other.pose = {{3, 2, 0}};
    CHECK(support::allocations_in([&] {
            *fit_portal(door(shape), {{3, 2, 0}}, wall, {window}, {other});
          }) == 0);
  }
}

TEST_CASE("a narrow portal goes round the corner of a slanted one") {
  const Portal slanted = portal_at({0, 0, 0}, 45, {0, 0, 1});
  for (const Shape shape : {Shape::rectangle, Shape::ellipse}) {
    for (const float side : {1.0F, -1.0F}) {
      const Portal wide{{}, {2, 0.1F}, 1, shape};
      const glm::vec3 hit(0.6F * side, 1.4F, 0);
      const double rise = shape == Shape::rectangle ? 0.1 : 0.1 * std::sqrt(1 - 0.3 * 0.3);
      const glm::vec3 found = fit_portal(wide, {hit}, rectangle(-9, -9, 9, 9), {}, {slanted})->pose.position;
      CHECK(gap(found, {hit.x, std::sqrt(2.0) + rise, 0}) < 0.02);
    }
  }
}

TEST_CASE("a panel of the portal's own size takes it, however it is given") {
  Rng rng(52);
  for (int round = 0; round < 200; ++round) {
    const float out = round % 2 == 0 ? 10 : 1000;
    const glm::vec3 position = random_point<float>(rng, out);
    const Portal wall{{position, turned(round * 7.0, {0, 1, 0}) * turned(round % 50, {1, 0, 0})}};
    Corners panel;
    for (const glm::vec3& corner : rectangle(-0.5F, -1, 0.5F, 1))
      panel.push_back(to_world(wall, glm::dvec3(corner)));
    if (round % 3 == 0) std::reverse(panel.begin(), panel.end());
    if (round % 5 == 0) panel.push_back(panel.front());
    const Shot shot{to_world(wall, {0.3, -0.6, 0}), to_world(wall, {1, 2, -3}, 0)};
    const Result<Portal> fitted =
        fit_portal(door(round % 4 < 2 ? Shape::rectangle : Shape::ellipse), shot, panel);
    REQUIRE(fitted);
    REQUIRE(gap(fitted->pose.position, glm::dvec3(position)) < 2e-6 * out);
  }
  CHECK(fails_with(fit_portal(door(), {}, rectangle(-0.499F, -5, 0.499F, 5)), ErrorCode::not_found));
}

TEST_CASE("on floors and ceilings a portal is upright to the shooter") {
  const Corners level{{-9, 0, -9}, {9, 0, -9}, {9, 0, 9}, {-9, 0, 9}};
  const auto axis = [&](const Shot& shot, const glm::dvec3& own, const FitOptions& options = {}) {
    return to_world(*fit_portal(door(), shot, level, {}, {}, options), own, 0);
  };
  CHECK(gap(axis({{}, {3, -5, 4}}, {0, 0, 1}), {0, 1, 0}) +
            gap(axis({{}, {3, -5, 4}}, {0, 1, 0}), {0.6, 0, 0.8}) <
        1e-5);
  CHECK(gap(axis({{}, {3, 5, 4}}, {0, 0, 1}), {0, -1, 0}) +
            gap(axis({{}, {3, 5, 4}}, {0, 1, 0}), {-0.6, 0, -0.8}) <
        1e-5);
  CHECK(gap(axis({{}, {0, -1, 0}, {-1, 0, 0}}, {0, 1, 0}), {-1, 0, 0}) < 1e-5);
  CHECK(gap(axis({{}, {0, -1, 0}, {0, 1, 0}}, {0, 0, 1}), {0, 1, 0}) < 1e-5);
  CHECK(gap(axis({{}, {3, -5, 4}}, {0, 1, 0}, {{0, 0, 2}}), {0, 0, 1}) < 1e-5);  // a wall, where Z is up
}

TEST_CASE("a fit goes no further than allowed, and takes finely cut outlines") {
  const Corners wall = rectangle(0, 0, 100, 3), gap_in_it = rectangle(-1, 1, 60, 2);
  const auto within = [&](std::optional<float> max_shift) {
    return fit_portal(door(), {{10, 0.5F, 0}}, wall, {gap_in_it}, {}, {{0, 1, 0}, 0, max_shift});
  };
  CHECK((fails_with(within({}), ErrorCode::not_found) && fails_with(within(50), ErrorCode::not_found)));
  CHECK(gap(within(1e30F)->pose.position, {60.5, 1, 0}) < 1e-4);

  const auto disc = [](double radius) {
    Corners ring;
    for (int corner = 0; corner < 5000; ++corner)
      ring.emplace_back(radius * std::cos(pi * corner / 2500), radius * std::sin(pi * corner / 2500), 0);
    return ring;
  };
  const Portal round{{}, {1, 1}, 1, Shape::ellipse};
  CHECK(gap(fit_portal(round, {{0, 19.5F, 0}}, disc(20))->pose.position, {0, 19, 0}) < 2e-3);
  CHECK(fails_with(fit_portal(round, {}, disc(0.9)), ErrorCode::over_limit));
}

TEST_CASE("a bad surface or shot is refused") {
  const Corners wall = rectangle(-5, -5, 5, 5), sliver{{0, 0, 0}, {1, 0, 0}};
  Corners bent = wall, broken = wall;
  bent[0].z = 1;
  broken[2].x = support::not_a_number();
  CHECK(fails_with(fit_portal(door(), {}, sliver), ErrorCode::too_few));
  CHECK(fails_with(fit_portal(door(), {}, bent), ErrorCode::bad_shape));
  CHECK(fails_with(fit_portal(door(), {}, broken), ErrorCode::not_finite));
  CHECK(fails_with(fit_portal(door(), {}, {{0, 0, 0}, {1, 1, 0}, {2, 2, 0}}), ErrorCode::degenerate));
  CHECK(fit_portal(door(), {}, wall, {wall, broken}).error().index == 2);
  CHECK(fit_portal(door(), {}, wall, {}, {Portal{{}, {1, -1}}}).error().index == 1);
  CHECK(fails_with(fit_portal(Portal{{}, {0, 1}}, {}, wall), ErrorCode::out_of_range));
  CHECK(fails_with(fit_portal(door(), {{}, {1, 0, 0}}, wall), ErrorCode::degenerate));
  CHECK(fails_with(fit_portal(door(), {{}, {0, 0, 0}}, wall), ErrorCode::degenerate));
  CHECK(fails_with(fit_portal(door(), {}, wall, {}, {}, {{0, 1, 0}, -1}), ErrorCode::out_of_range));
}
