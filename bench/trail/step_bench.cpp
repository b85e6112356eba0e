// World::step, and the method of most tutorials.
#include "workload.hpp"

namespace trail_bench {
namespace {

/// Tests every trail point against every head. That is less work than the others do: it finds no time or
/// place of contact, and a fast head passes through.
class TutorialDetector {
 public:
  explicit TutorialDetector(const std::vector<glm::vec2>& heads) : trails_(heads.size()) {}

  void lay(const Tick& tick) {
    for (const trail::Id id : tick.clears) trails_[player_of(id)].clear();
    for (std::size_t i = 0; i < trails_.size(); ++i) {
      trails_[i].push_back(tick.moves[i].to);
      if (is_snake(i) && trails_[i].size() > snake_points) trails_[i].erase(trails_[i].begin());
    }
  }

  Span<const trail::Hit> step(const Tick& tick) {
    lay(tick);
    hits_.clear();
    for (const trail::Move& move : tick.moves) {
      for (std::size_t owner = 0; owner < trails_.size(); ++owner) {
        const std::vector<glm::vec2>& points = trails_[owner];
        const auto grace =
            static_cast<std::ptrdiff_t>(id_of(owner) == move.id ? std::min(grace_points, points.size()) : 0);
        const bool touches = std::any_of(points.begin(), points.end() - grace, [&](glm::vec2 point) {
          return glm::dot(point - move.to, point - move.to) <= 4 * half_width * half_width;
        });
        if (touches) hits_.push_back({move.id, id_of(owner)});
      }
    }
    return hits_;
  }

 private:
  static constexpr std::size_t snake_points = 500;
  static constexpr std::size_t grace_points = 8;

  std::vector<std::vector<glm::vec2>> trails_;
  std::vector<trail::Hit> hits_;
};

const bool registered = [] {
  for (const Job& job : jobs) {
    benchmark::RegisterBenchmark((std::string(job.name) + ":playmath").c_str(),
                                 [&job](benchmark::State& state) { time_steps(state, reference(job).game); });
  }
  for (const Job& job : Span<const Job>(jobs, 2)) {
    benchmark::RegisterBenchmark(
        (std::string(job.name) + ":tutorial").c_str(),
        [&job, game = std::shared_ptr<Game<TutorialDetector>>()](benchmark::State& state) mutable {
          if (!game) game = std::make_shared<Game<TutorialDetector>>(job);
          time_steps(state, *game, 1);
        });
  }
  return true;
}();

}  // namespace
}  // namespace trail_bench
