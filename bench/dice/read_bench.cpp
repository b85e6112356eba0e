// Reads dice in uniformly random orientations, from an array of them to an array of readings. Both sides know
// at compile time that up is +Y, as a game does.
#include <benchmark/benchmark.h>

#include <cmath>
#include <cstring>
#include <playmath/dice.hpp>
#include <string>
#include <vector>

#include "bench/support/agreement.hpp"
#include "rivals.hpp"

namespace {

using namespace dice_bench;
using playmath::dice::Table;
using Orientations = playmath::Span<const glm::quat>;

Orientations random_orientations(std::size_t count) {
  static std::vector<glm::quat> orientations;
  static playmath::Rng rng(6);
  while (orientations.size() < count) orientations.push_back(playmath::dice::random_orientation(rng));
  return {orientations.data(), count};
}

/// The barrier makes each call stand alone, as in a game: nothing is hoisted out of the loop or vectorised.
template <class Read>
auto one_by_one(const Read& read) {
  return [read](Orientations in, Reading* out) {
    for (const glm::quat& orientation : in) {
      *out++ = read(orientation);
      benchmark::ClobberMemory();
    }
  };
}

template <class Read>
auto in_one_loop(const Read& read) {
  return [read](Orientations in, Reading* out) {
    for (const glm::quat& orientation : in) *out++ = read(orientation);
  };
}

/// The single and the batch job of one die.
struct Jobs {
  std::string name;
  Die die;
  std::size_t count;

  /// Times `pass(orientations, readings)`.
  template <class Pass>
  void add(const std::string& role, const Pass& pass) const {
    benchmark::RegisterBenchmark((name + role).c_str(), [pass, count = count](benchmark::State& state) {
      const Orientations orientations = random_orientations(count);
      std::vector<Reading> readings(count);
      benchmark::DoNotOptimize(readings.data());
      for ([[maybe_unused]] auto iteration : state) {
        pass(orientations, readings.data());
        benchmark::ClobberMemory();
      }
      state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(count));
    });
  }

  void add_playmath() const {
    add(":playmath", one_by_one([die = die](const glm::quat& q) { return die.read(q); }));
    add("_batch:playmath", [die = die](Orientations in, Reading* out) { *die.read(in, {out, in.size()}); });
  }

  template <class Rival>
  void add_rival(const std::string& role, const Rival& rival) const {
    const Orientations orientations = random_orientations(1024);
    std::vector<Reading> batch(orientations.size());
    *die.read(orientations, batch);
    for (std::size_t i = 0; i < orientations.size(); ++i) {
      const Reading theirs = rival(orientations[i]);
      for (const Reading& own : {batch[i], die.read(orientations[i])}) {
        // On a warped die the face on the table, which playmath measures, is not quite parallel to the top.
        support::require_agreement(own.value == theirs.value && own.face == theirs.face &&
                                       std::abs(own.cos_tilt - theirs.cos_tilt) < 0.02F,
                                   "a die's reading");
      }
    }
    add(":" + role, one_by_one(rival));
    add("_batch:" + role, in_one_loop(rival));
  }

  /// Playmath with a table that is known only at run time, and the floor for a batch: moving the same bytes.
  void add_variants() const {
    const Table slanted{glm::vec3(0.36F, 0.8F, -0.48F)};
    add(":slanted_up", one_by_one([die = die, slanted](const glm::quat& q) { return die.read(q, slanted); }));
    add("_batch:slanted_up", [die = die, slanted](Orientations in, Reading* out) {
      *die.read(in, {out, in.size()}, slanted);
    });
    add("_batch:copy", [](Orientations in, Reading* out) {
      std::memcpy(static_cast<void*>(out), in.data(), in.size() * sizeof(Reading));
    });
  }
};

/// A d20 whose normals are each a little off, as an exported collider's are: it has no exact symmetry to use.
Die warped_d20() {
  const Die d20 = Die::d20();
  std::vector<Face> faces(d20.faces().begin(), d20.faces().end());
  playmath::Rng rng(8);
  for (Face& face : faces) face.normal += playmath::dice::random_orientation(rng) * glm::vec3(0.01F, 0, 0);
  return *Die::from_faces(faces);
}

void add_jobs(const std::string& prefix, std::size_t count) {
  const Jobs d6{prefix + "d6", Die::d6(), count};
  d6.add_playmath();
  d6.add_rival("baseline", LargestAxis{});
  d6.add_rival("up_once", TurnUpThenBranch{});
  d6.add_variants();

  const Jobs d20{prefix + "d20", Die::d20(), count};
  d20.add_playmath();
  d20.add_rival("baseline", HighestPair(d20.die));
  d20.add_rival("up_once", TurnUpThenLoop(d20.die));
  d20.add_rival("tutorial", TurnEveryNormal(d20.die));
  d20.add_variants();

  const Jobs d10{prefix + "d10", Die::d10(), count};
  d10.add_playmath();
  d10.add_rival("baseline", HighestPair(d10.die));

  const Jobs warped{prefix + "warped_d20", warped_d20(), count};
  warped.add_playmath();
  warped.add_rival("baseline", HighestNormal(warped.die));
}

const bool registered = [] {
  add_jobs("dice/", 65536);
  add_jobs("large/dice/", 655360);
  return true;
}();

}  // namespace
