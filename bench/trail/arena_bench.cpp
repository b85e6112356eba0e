// What obstacles, wrapping and saving cost, each beside the same work without them.
#include <optional>

#include "workload.hpp"

namespace trail_bench {
namespace {

constexpr Job snakes_job{"", 200, 100};

/// 50,000 pellets of radius 0.5 in the arena of 200 players. Nobody eats them.
struct PelletDetector : PlaymathDetector {
  PelletDetector(const std::vector<glm::vec2>& heads, std::size_t pellets) : PlaymathDetector(heads) {
    playmath::Rng rng(5);
    const float side = side_of(snakes_job);
    for (std::size_t i = 0; i < pellets; ++i) {
      const float x = rng.unit() * side;
      *world.add_obstacle({{x, rng.unit() * side}});
    }
  }
};

/// The walkers bounce off their walls, which are put half an arena off the seams. So both roles take the same
/// moves and find nearly the same hits, and the seams run through the thick of the game.
struct WrapDetector : PlaymathDetector {
  WrapDetector(const std::vector<glm::vec2>& heads, float side, bool wraps)
      : PlaymathDetector(heads, {std::nullopt, wraps ? std::optional<playmath::Bounds>(
                                                           {glm::vec2(side / 2), glm::vec2(1.5F * side)})
                                                     : std::nullopt}),
        places(heads),
        moves(heads.size()) {}

  void lay(const Tick& tick) { step(tick); }

  Span<const trail::Hit> step(const Tick& tick) {
    for (const trail::Id id : tick.clears) *world.clear(id);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      moves[i] = {id_of(i), *world.head(id_of(i)) + (tick.moves[i].to - places[i])};
      places[i] = tick.moves[i].to;
    }
    return *world.step(moves, dt);
  }

  std::vector<glm::vec2> places;
  std::vector<trail::Move> moves;
};

template <class Detector, class... Settings>
void register_game(const char* name, const Job& job, Settings... settings) {
  benchmark::RegisterBenchmark(
      name, [=, game = std::shared_ptr<Game<Detector>>()](benchmark::State& state) mutable {
        if (!game) game = std::make_shared<Game<Detector>>(job, settings...);
        time_steps(state, *game);
      });
}

std::size_t segments_of(const trail::World& world) {
  std::size_t segments = 0;
  for (const trail::Id id : world.ids()) segments += std::max<std::size_t>(world.point_count(id), 1) - 1;
  return segments;
}

/// Times work(world, its save, a warm copy of it), per segment.
template <class Work>
void register_saving(const std::string& name, const Job& job, Work work) {
  benchmark::RegisterBenchmark(name.c_str(), [&job, work](benchmark::State& state) {
    const trail::World& world = reference(job).game.detector.world;
    std::vector<std::byte> bytes = world.save();
    trail::World copy = world;
    for ([[maybe_unused]] const auto iteration : state) {
      work(world, bytes, copy);
      benchmark::ClobberMemory();
    }
    const std::size_t segments = segments_of(world);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(segments));
    state.SetLabel("per segment, of " +
                   std::to_string(static_cast<double>(bytes.size()) / static_cast<double>(segments)) +
                   " bytes");
  });
}

/// A view of 200 by 200 units around each player.
void ids_in(benchmark::State& state) {
  const Game<PlaymathDetector>& game = reference(jobs[1]).game;
  std::vector<trail::Id> ids(game.detector.world.size());
  for ([[maybe_unused]] const auto iteration : state) {
    for (const glm::vec2 head : game.walkers.heads()) {
      benchmark::DoNotOptimize(*game.detector.world.ids_in({head - 100.0F, head + 100.0F}, ids));
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(ids.size()));
  state.SetLabel("per view");
}
BENCHMARK(ids_in)->Name("trail/ids_in:playmath");

/// The first step of 10,000 players, per player, `spacing` apart.
void first_step(benchmark::State& state, float spacing, trail::Style style) {
  trail::World fresh;
  std::vector<trail::Move> moves;
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 100; ++column) {
      const glm::vec2 head = spacing * glm::vec2(column, row);
      moves.push_back({*fresh.add(head, style), head + glm::vec2(0.5F, 0.25F)});
    }
  }
  trail::World world;
  for ([[maybe_unused]] const auto iteration : state) {
    state.PauseTiming();
    world = fresh;
    state.ResumeTiming();
    benchmark::DoNotOptimize(world.step(moves, dt)->size());
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(moves.size()));
}

const bool registered = [] {
  register_game<PelletDetector>("trail/pellets:playmath", snakes_job, std::size_t{50000});
  register_game<PelletDetector>("trail/pellets:without", snakes_job, std::size_t{0});
  register_game<WrapDetector>("trail/wrap_100:playmath", jobs[0], side_of(jobs[0]), true);
  register_game<WrapDetector>("trail/wrap_100:without", jobs[0], side_of(jobs[0]), false);
  register_game<WrapDetector>("trail/wrap_1000:playmath", jobs[1], side_of(jobs[1]), true);
  register_game<WrapDetector>("trail/wrap_1000:without", jobs[1], side_of(jobs[1]), false);

  using Bytes = std::vector<std::byte>;
  for (const Job& job : Span<const Job>(jobs + 1, 2)) {
    const std::string name = "trail/save_" + std::to_string(job.players);
    register_saving(name + ":playmath", job,
                    [](const trail::World& world, Bytes& bytes, trail::World&) { *world.save(bytes); });
    register_saving(name + ":load", job, [](const trail::World&, Bytes& bytes, trail::World& copy) {
      copy = *trail::World::load(bytes);
    });
    register_saving(name + ":warm_copy", job,
                    [](const trail::World& world, Bytes&, trail::World& copy) { copy = world; });
  }

  trail::Style ghost;
  ghost.mask = 0;
  benchmark::RegisterBenchmark("trail/first_step:playmath", first_step, 100.0F, trail::Style{});
  benchmark::RegisterBenchmark("trail/first_step:hairlines", first_step, 100.0F, trail::Style{1e-6F});
  benchmark::RegisterBenchmark("trail/first_step:one_point", first_step, 0.0F, ghost);
  return true;
}();

}  // namespace
}  // namespace trail_bench
