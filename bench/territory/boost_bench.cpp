// The baselines. Their inputs are converted to Boost's types before the clock starts.
#include "tests/territory/clipper.hpp"
#include "workloads.hpp"

namespace {

namespace territory = playmath::territory;

/// A trail closed by a straight line stands for a capture; Boost is spared finding out what it encloses.
template <bool AsTrails>
void join(benchmark::State& state) {
  const Homeland& home = homeland(state);
  const std::vector<shapes::Path>& paths = AsTrails ? home.trails : home.loops;
  const clipper::Land land = clipper::land_of(home.shore);
  std::vector<clipper::Land> gains(paths.size());
  std::transform(paths.begin(), paths.end(), gains.begin(), clipper::land_of);
  for (std::size_t i = 0; i < 4; ++i) {
    territory::Map map = home.map;
    *(AsTrails ? map.capture(paths[i], 1) : map.paint(paths[i], 1));
    clipper::Land sum = clipper::joined(land, gains[i]);
    // Where the shore dips between a trail's ends, the union leaves a hole that the capture fills.
    if (AsTrails) sum[0].inners().clear();
    support::require_agreement(std::abs(boost::geometry::area(sum) - map.area(1)) < 0.01,
                               "the area of a union");
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(clipper::joined(land, gains[next++ % gains.size()]));
  }
}

void soak(benchmark::State& state) {
  const shapes::Match& game = match(state);
  std::vector<clipper::Land> gains;
  territory::Map map = shapes::Match::empty_map();
  for (const shapes::Match::Turn& turn : game.turns) {
    gains.push_back(clipper::land_of(turn.path));
    shapes::Match::play(turn, map);
  }
  clipper::Lands lands(shapes::Match::owners);
  for ([[maybe_unused]] auto iteration : state) {
    lands = clipper::Lands(shapes::Match::owners);
    for (std::size_t i = 0; i < gains.size(); ++i) lands.paint(gains[i], game.turns[i].owner);
  }
  for (territory::Owner owner = 1; owner <= shapes::Match::owners; ++owner) {
    support::require_agreement(std::abs(lands.area(owner) - map.area(owner)) < 0.1,
                               "the areas after the soak");
  }
}

/// Points outside the land's box are turned away before `within` sees them.
void within(benchmark::State& state) {
  const Homeland& home = homeland(state);
  const clipper::Polygon land = clipper::land_of(home.shore)[0];
  const clipper::Box box = clipper::box_of(land);
  const auto is_owned = [&](glm::vec2 point) {
    const clipper::Point place(point.x, point.y);
    return boost::geometry::within(place, box) && boost::geometry::within(place, land);
  };
  for (std::size_t i = 0; i < 100; ++i) {
    support::require_agreement(is_owned(home.points[i]) == (home.map.owner_at(home.points[i]) == 1),
                               "an owner");
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(is_owned(home.points[next++ % home.points.size()]));
  }
}

BENCHMARK(join<false>)->Name("territory/paint_2k:baseline_boost")->Arg(2000);
BENCHMARK(join<false>)->Name("territory/paint_20k:baseline_boost")->Arg(20000);
BENCHMARK(join<false>)->Name("large/territory/paint_200k:baseline_boost")->Arg(200000);
BENCHMARK(join<true>)->Name("territory/capture_2k:baseline_boost")->Arg(2000);
BENCHMARK(join<true>)->Name("territory/capture_20k:baseline_boost")->Arg(20000);
BENCHMARK(join<true>)->Name("large/territory/capture_200k:baseline_boost")->Arg(200000);
BENCHMARK(soak)->Name("territory/soak:baseline_boost")->Arg(5000)->Repetitions(3);
BENCHMARK(soak)->Name("large/territory/soak:baseline_boost")->Arg(50000)->Repetitions(1);
BENCHMARK(within)->Name("territory/owner_at:boost_within")->Arg(20000);
BENCHMARK(within)->Name("large/territory/owner_at:boost_within")->Arg(200000);

}  // namespace
