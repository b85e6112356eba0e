#include <algorithm>
#include <iterator>
#include <string>

#include "played_map.hpp"
#include "workloads.hpp"

namespace {

namespace territory = playmath::territory;

/// Every change starts from the same land. Stopping the clock to restore it costs playmath's side alone.
template <class Act>
void time_changes(benchmark::State& state, const std::vector<shapes::Path>& paths, Act&& act) {
  const Homeland& home = homeland(state);
  territory::Map map;
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    map = home.map;
    state.ResumeTiming();
    benchmark::DoNotOptimize(act(map, paths[next++ % paths.size()])->gained(1));
  }
}

void paint(benchmark::State& state) {
  time_changes(state, homeland(state).loops,
               [](territory::Map& map, const shapes::Path& loop) { return map.paint(loop, 1); });
}

void capture(benchmark::State& state) {
  time_changes(state, homeland(state).trails,
               [](territory::Map& map, const shapes::Path& trail) { return map.capture(trail, 1); });
}

void capture_with_width(benchmark::State& state) {
  time_changes(state, homeland(state).trails,
               [](territory::Map& map, const shapes::Path& trail) { return map.capture(trail, 1, {0.5F}); });
}

void soak(benchmark::State& state) {
  const shapes::Match& game = match(state);
  territory::Map map;
  for ([[maybe_unused]] auto iteration : state) {
    map = shapes::Match::empty_map();
    for (const shapes::Match::Turn& turn : game.turns) shapes::Match::play(turn, map);
  }
  state.SetLabel(std::to_string(map.edge_count()) + " edges at the end");
}

template <class Workload, class Query>
void time_queries(benchmark::State& state, const Workload& workload, Query&& query) {
  for ([[maybe_unused]] auto iteration : state) {
    for (const glm::vec2 point : workload.points) benchmark::DoNotOptimize(query(workload.map, point));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(workload.points.size()));
}

constexpr auto owner_of = [](const territory::Map& map, glm::vec2 point) { return map.owner_at(point); };

void owner_at(benchmark::State& state) { time_queries(state, homeland(state), owner_of); }

void owner_at_match(benchmark::State& state) {
  time_queries(state, played_map(), owner_of);
  state.SetLabel(std::to_string(played_map().map.edge_count()) + " edges");
}

/// For the points that lie off the land.
void closest_point(benchmark::State& state) {
  const Homeland& home = homeland(state);
  shapes::Path points;
  std::copy_if(home.points.begin(), home.points.begin() + 4096, std::back_inserter(points),
               [&home](glm::vec2 point) { return home.map.owner_at(point) != 1; });
  for ([[maybe_unused]] auto iteration : state) {
    for (const glm::vec2 point : points) benchmark::DoNotOptimize(home.map.closest_point(point, 1));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(points.size()));
}

void rasterize(benchmark::State& state) {
  const Homeland& home = homeland(state);
  const territory::Raster raster = *territory::Raster::create(home.map.bounds(), 1024, 1024);
  std::vector<territory::Owner> pixels(std::size_t{1024} * 1024);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(*home.map.rasterize(raster, pixels));
    benchmark::ClobberMemory();
  }
}

void snapshot(benchmark::State& state) {
  const Homeland& home = homeland(state);
  territory::Map copy = home.map;
  for ([[maybe_unused]] auto iteration : state) {
    copy = home.map;
    benchmark::ClobberMemory();
  }
}

/// On an empty map, which a fresh copy restores with no working memory.
void time_capture(benchmark::State& state, const shapes::Path& trail, float half_width) {
  const territory::Map empty = shapes::square_map(32);
  for ([[maybe_unused]] auto iteration : state) {
    territory::Map map = empty;
    benchmark::DoNotOptimize(map.capture(trail, 1, {half_width})->gained(1));
  }
}

/// A minute at 60 Hz.
void fidget(benchmark::State& state, shapes::Fidget kind) {
  time_capture(state, shapes::fidget(kind, {5, 5}, 3600), 0.3F);
}

void spiral(benchmark::State& state, double angle) {
  time_capture(state, shapes::spiral(static_cast<std::size_t>(state.range(0)), 30, angle), 0);
}

/// One tick of a zone that closes on a finished match.
void closing_zone(benchmark::State& state) {
  territory::Map played = shapes::Match::empty_map();
  for (const shapes::Match::Turn& turn : match(state).turns) shapes::Match::play(turn, played);
  std::vector<shapes::Path> zones(1024);
  for (std::size_t i = 0; i < zones.size(); ++i)
    zones[i] = shapes::regular({200, 200}, 180 - 0.05 * static_cast<double>(i), 64);
  *played.shrink_to(shapes::regular({200, 200}, 180.05, 64));
  territory::Map map;
  std::size_t tick = 0;
  for ([[maybe_unused]] auto iteration : state) {
    if (tick % zones.size() == 0) map = played;
    benchmark::DoNotOptimize(map.shrink_to(zones[tick++ % zones.size()])->gained(1));
  }
  state.SetLabel(std::to_string(played.edge_count()) + " edges at the start");
}

BENCHMARK(paint)->Name("territory/paint_2k:playmath")->Arg(2000);
BENCHMARK(paint)->Name("territory/paint_20k:playmath")->Arg(20000);
BENCHMARK(paint)->Name("large/territory/paint_200k:playmath")->Arg(200000)->Iterations(512);
BENCHMARK(capture)->Name("territory/capture_2k:playmath")->Arg(2000);
BENCHMARK(capture)->Name("territory/capture_20k:playmath")->Arg(20000);
BENCHMARK(capture)->Name("large/territory/capture_200k:playmath")->Arg(200000)->Iterations(512);
BENCHMARK(capture_with_width)->Name("territory/capture_2k:playmath_with_width")->Arg(2000);
BENCHMARK(soak)->Name("territory/soak:playmath")->Arg(5000);
BENCHMARK(soak)->Name("large/territory/soak:playmath")->Arg(50000)->Repetitions(3);
BENCHMARK(owner_at)->Name("territory/owner_at:playmath")->Arg(20000);
BENCHMARK(owner_at)->Name("large/territory/owner_at:playmath")->Arg(200000);
BENCHMARK(owner_at_match)->Name("territory/owner_at_match:playmath");
BENCHMARK(closest_point)->Name("territory/closest_point_2k:playmath")->Arg(2000);
BENCHMARK(closest_point)->Name("territory/closest_point_20k:playmath")->Arg(20000);
BENCHMARK(closest_point)->Name("large/territory/closest_point_200k:playmath")->Arg(200000);
BENCHMARK(rasterize)->Name("territory/rasterize_1024:playmath")->Arg(20000);
BENCHMARK(snapshot)->Name("territory/snapshot_20k:playmath")->Arg(20000);
BENCHMARK_CAPTURE(fidget, pacing, shapes::Fidget::pacing)->Name("territory/pacing:playmath");
BENCHMARK_CAPTURE(fidget, trembling, shapes::Fidget::trembling)->Name("territory/trembling:playmath");
BENCHMARK_CAPTURE(fidget, circling, shapes::Fidget::circling)->Name("territory/circling:playmath");
BENCHMARK_CAPTURE(fidget, drifting, shapes::Fidget::drifting)->Name("territory/drifting_circles:playmath");
BENCHMARK_CAPTURE(spiral, square, 0)->Name("territory/spiral:playmath")->Arg(10000);
BENCHMARK_CAPTURE(spiral, square, 0)->Name("large/territory/spiral:playmath")->Arg(100000);
BENCHMARK_CAPTURE(spiral, slanted, 0.4)->Name("territory/slanted_spiral:playmath")->Arg(10000);
BENCHMARK_CAPTURE(spiral, slanted, 0.4)->Name("large/territory/slanted_spiral:playmath")->Arg(100000);
BENCHMARK(closing_zone)->Name("territory/closing_zone:playmath")->Arg(5000);

}  // namespace
