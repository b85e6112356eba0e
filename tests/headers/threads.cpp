// The promise about threads, under ThreadSanitizer: const calls may share an object, and objects share
// nothing. With any argument one thread changes the shared scene, which the sanitizer must report.
#include <array>
#include <cstdint>
#include <thread>

#include "workout.hpp"

namespace {

std::uint64_t read_all(const workout::Scene& scene) {
  std::uint64_t sum = workout::query(scene);
  workout::for_each_listing(scene, [&sum](const char* /*name*/, const auto& call) { sum += call().size(); });
  return sum;
}

}  // namespace

int main(int argc, char** /*argv*/) {
  // Nothing reads it before the threads do, so a cache that is filled on first use would show.
  workout::Scene shared = workout::played_scene();
  std::array<std::uint64_t, 4> results{};
  std::array<std::thread, 4> threads;
  for (std::size_t i = 0; i < threads.size(); ++i) {
    threads[i] =
        std::thread([&, i] { results[i] = i < 2 ? read_all(shared) : read_all(workout::played_scene()); });
  }
  if (argc > 1) *shared.world.teleport(shared.ids[0], {1, 1});
  for (std::thread& thread : threads) thread.join();
  const std::uint64_t alone = read_all(shared);
  return results == std::array<std::uint64_t, 4>{alone, alone, alone, alone} ? 0 : 1;
}
