#include <algorithm>
#include <array>
#include <vector>

#include "scenes.hpp"
#include "tests/support/allocations.hpp"

using namespace scenes;

namespace {

template <class T>
std::optional<T> empty_scene(const BasicRay<T>& /*ray*/) {
  return std::nullopt;
}

/// A ball that blocks rays from outside.
template <class T>
struct Ball {
  glm::dvec3 center;
  double radius;

  std::optional<double> distance(const glm::dvec3& origin, const glm::dvec3& direction) const {
    const double along = glm::dot(center - origin, direction);
    const double aside = glm::length(glm::cross(center - origin, direction));
    if (aside > radius) return std::nullopt;
    const double first = along - std::sqrt(radius * radius - aside * aside);
    return first >= 0 ? std::optional<double>(first) : std::nullopt;
  }

  std::optional<T> operator()(const BasicRay<T>& ray) const {
    const std::optional<double> hit = distance(glm::dvec3(ray.origin), glm::dvec3(ray.direction));
    return hit ? std::optional<T>(static_cast<T>(*hit)) : std::nullopt;
  }
};

/// Tries every chain of passages, by matrices and with no pruning.
template <class T>
struct EveryChain {
  std::vector<BasicPassage<T>> passages;
  Ball<T> ball;
  glm::dvec3 eye, target;
  std::vector<glm::dmat4> links{}, to_unit_opening{};
  std::vector<std::size_t> chain{};
  std::vector<glm::dvec3> images{};  ///< Where the target seems to be, from the eye.

  void search(std::size_t max_crossings) {
    for (const BasicPassage<T>& passage : passages) {
      const BasicPortal<T> entry = passage.entry();
      links.push_back(link_matrix(passage));
      to_unit_opening.push_back(
          glm::inverse(glm::scale(model_matrix(entry.pose, entry.scale), glm::dvec3(entry.half_size, 1))));
    }
    extend(glm::dmat4(1), max_crossings);
    std::sort(images.begin(), images.end(),
              [](const glm::dvec3& a, const glm::dvec3& b) { return glm::length(a) < glm::length(b); });
  }

  void extend(const glm::dmat4& whole, std::size_t left) {
    const glm::dvec3 image = applied(glm::inverse(whole), target);
    if (is_clear(eye, image)) images.push_back(image - eye);
    for (std::size_t index = 0; left > 0 && index < passages.size(); ++index) {
      chain.push_back(index);
      extend(links[index] * whole, left - 1);
      chain.pop_back();
    }
  }

  bool is_clear(glm::dvec3 from, glm::dvec3 to) const {
    for (std::size_t step = 0;; ++step) {
      std::size_t met = no_index;
      double time = 1;
      for (std::size_t index = 0; index < passages.size(); ++index) {
        const glm::dvec3 a = applied(to_unit_opening[index], from), b = applied(to_unit_opening[index], to);
        if (a.z < 0 || b.z >= 0 || a.z / (a.z - b.z) >= time) continue;
        const glm::dvec2 spot = glm::abs(glm::dvec2(glm::mix(a, b, a.z / (a.z - b.z))));
        if ((passages[index].entry().shape == Shape::ellipse ? glm::length(spot) : std::max(spot.x, spot.y)) >
            1)
          continue;
        met = index;
        time = a.z / (a.z - b.z);
      }
      if (met != (step < chain.size() ? chain[step] : no_index)) return false;
      const std::optional<double> hit = ball.distance(from, glm::normalize(to - from));
      if (hit && *hit < time * glm::distance(from, to)) return false;
      if (met == no_index) return true;
      from = applied(links[met], glm::mix(from, to, time));
      to = applied(links[met], to);
    }
  }
};

}  // namespace

TEMPLATE_TEST_CASE("lines of sight are those that trying every chain finds", "[portal]", float, double) {
  using T = TestType;
  Rng rng(31);
  int by_crossings[4] = {};
  for (int round = 0; round < 500; ++round) {
    CAPTURE(round);
    const auto passages = random_passages<T>(rng, 2, 3, 2);
    const Ball<T> ball{random_point<double>(rng, 2), 0.7};
    const glm::vec<3, T> eye = random_point<T>(rng, 2), target = random_point<T>(rng, 2);
    EveryChain<T> oracle{passages, ball, glm::dvec3(eye), glm::dvec3(target)};
    oracle.search(3);

    BasicSightOptions<T> options;
    options.max_crossings = 3;
    options.skin = 0;
    std::array<BasicSightline<T>, 16> lines;
    const std::size_t count = *lines_of_sight(passages, eye, target, ball, lines, options);
    REQUIRE(count == oracle.images.size());
    for (std::size_t i = 0; i < count; ++i) {
      REQUIRE(lines[i].visible);
      REQUIRE(gap(lines[i].direction * lines[i].distance, oracle.images[i]) < 100 * tolerance<T>);
      REQUIRE(gap(lines[i].link.point(eye + glm::vec<3, T>(oracle.images[i])), glm::dvec3(target)) <
              100 * tolerance<T>);
      ++by_crossings[lines[i].crossings];
    }
    const BasicSightline<T> shortest = *line_of_sight(passages, eye, target, ball, options);
    REQUIRE(shortest.visible == (count > 0));
    if (count > 0) REQUIRE(std::abs(shortest.distance - glm::length(oracle.images[0])) < 100 * tolerance<T>);
  }
  CHECK(*std::min_element(by_crossings, by_crossings + 4) >= 5);
}

TEST_CASE("a portal can be a shorter way than the direct one, or the only way") {
  Portal exit = portal_at({50, 0, 0}, 90);
  exit.scale = 2;
  const Passage passages[] = {{}, *Passage::between(portal_at({0, 0, -2}), exit)};
  Sightline line;
  CHECK(support::allocations_in([&] {
          line = *line_of_sight(passages, {0, 0, 0}, {54, 0, 0}, empty_scene<float>);
        }) == 0);
  CHECK((line.visible && line.crossings == 1 && line.first_passage == 1));
  CHECK(gap(line.direction * line.distance, {0, 0, -4}) < 1e-4);

  const auto look = [&](glm::vec3 target, const SightOptions& options = {}) {
    return *line_of_sight(passages, {0, 0, 0}, target, empty_scene<float>, options);
  };
  CHECK((std::abs(look({54, 0, 0}, {0}).distance - 54) < 1e-3F &&
         look({54, 0, 0}, {0}).first_passage == no_index));
  CHECK((look({54, 0, 0}, {4, 4.1F}).visible && !look({54, 0, 0}, {4, 3.9F}).visible));
  CHECK_FALSE(look({0, 0, -3}).visible);
  CHECK((look({0, 0, -2}).visible && look({0, 0, 0}).visible && look({0, 0, 0}).distance == 0));
  CHECK(line_of_sight(passages, {0.5F, 0, -2}, {54, 0, 0}, empty_scene<float>)->crossings == 1);
}

TEST_CASE("a point on a wall is seen, and one inside it is not") {
  const auto wall = [](const Ray& ray) {
    return std::optional<float>((-5 - ray.origin.z) / ray.direction.z);
  };
  CHECK(line_of_sight({}, {1, 2, 3}, {0.3F, 0.7F, -5}, wall)->visible);
  CHECK_FALSE(line_of_sight({}, {1, 2, 3}, {0.3F, 0.7F, -5.01F}, wall)->visible);
}

TEST_CASE("between facing mirrors the images come in order") {
  const Passage mirrors[] = {*Passage::mirror(portal_at({0, 0, -2})),
                             *Passage::mirror(portal_at({0, 0, 2}, 180))};
  std::array<Sightline, 40> lines;
  const auto count = [&](const SightOptions& options) {
    return *lines_of_sight(mirrors, {0, 0, 0}, {0, 0, 1}, empty_scene<float>, lines, options);
  };
  REQUIRE(count({32}) == max_sightlines);
  for (std::size_t i = 0; i < max_sightlines; ++i) {
    CHECK(std::abs(lines[i].distance - static_cast<float>(2 * i + 1)) < 1e-3F);
    CHECK(lines[i].link.is_mirrored() == (lines[i].crossings % 2 == 1));
  }
  CHECK(count({2}) == 5);
  CHECK(count({2, 100, false}) == 1);
}

TEST_CASE("a bad line of sight is refused, and leaves the buffer alone") {
  const std::vector<Passage> passages(4, *Passage::between(portal_at({0, 0, -2}), portal_at({0, 0, 2}, 180)));
  std::array<Sightline, 2> lines;
  const auto refused = [&](glm::vec3 target, const SightOptions& options, ErrorCode code) {
    return fails_with(lines_of_sight(passages, {0, 0, 0}, target, empty_scene<float>, lines, options),
                      code) &&
           !lines[0].visible;
  };
  CHECK(refused({support::not_a_number(), 0, 0}, {}, ErrorCode::not_finite));
  CHECK(refused({0, 0, 1}, {4, -1}, ErrorCode::out_of_range));
  CHECK(refused({0, 0, 1}, {33}, ErrorCode::over_limit));
  CHECK(refused({0, 0, 500}, {32}, ErrorCode::over_limit));  // 4^32 chains
  CHECK(fails_with(lines_of_sight(passages, {0, 0, 0}, {0, 0, 1}, empty_scene<float>, {}),
                   ErrorCode::size_mismatch));
  CHECK(fails_with(line_of_sight(passages, {0, 0, 0}, {0, 0, 1}, [](const Ray&) { return -1.0F; }),
                   ErrorCode::out_of_range));
}
