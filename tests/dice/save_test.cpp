#include <cstring>
#include <string>

#include "fuzz_load.hpp"
#include "oracle.hpp"
#include "sample_saves.hpp"
#include "tests/support/allocations.hpp"

using namespace dice_tests;
using namespace dice_tests::samples;
using support::Bytes;

namespace {

/// One update of a d6 with 5 up.
Progress step(Tracker& tracker, float dt, float speed = 0, float height = 0.5F, float angular_speed = 0) {
  return *tracker.update_at(Die::d6(), {0, height, 0}, support::wxyz(1, 0, 0, 0), {speed, 0, 0},
                            {angular_speed, 0, 0}, dt);
}

bool same(const Progress& a, const Progress& b) {
  return a.phase == b.phase && a.just_ended == b.just_ended && a.reading.state == b.reading.state &&
         a.reading.value == b.reading.value && a.reading.face == b.reading.face &&
         a.reading.cos_tilt == b.reading.cos_tilt;
}

/// The error for a sample whose body has these bytes from an offset on, under a right checksum.
std::string forged(const Bytes& sample, std::size_t offset, std::initializer_list<std::uint8_t> patch) {
  Bytes body = support::body_of(sample);
  body.resize(std::max(body.size(), offset + patch.size()));
  std::memcpy(body.data() + offset, patch.begin(), patch.size());
  const Result<Tracker> tracker = Tracker::load(support::sealed(tracker_kind, body));
  CHECK(code_of(tracker) == ErrorCode::corrupt);
  return tracker.error().message;
}

}  // namespace

TEST_CASE("The sample saves of trackers open and play on") {
  Tracker tracker = *Tracker::load(fresh);
  CHECK(same(tracker.progress(), {}));
  step(tracker, 1, 0.24F, 0.6F, 0.49F);
  CHECK(step(tracker, 0.75F, 0.24F, 0.6F, 0.49F).phase == Phase::rolling);
  CHECK(step(tracker, 0.25F, 0.24F, 0.6F, 0.49F).phase == Phase::settled);

  tracker = *Tracker::load(moving);
  CHECK(step(tracker, 2.25F, 1).phase == Phase::rolling);
  CHECK(step(tracker, 0.25F, 1).phase == Phase::timed_out);

  tracker = *Tracker::load(holding);
  CHECK(step(tracker, 0.25F).phase == Phase::rolling);
  CHECK(same(step(tracker, 0.25F), {Phase::settled, {State::flat, 5, 4, 1}, true}));

  tracker = *Tracker::load(stacked);
  CHECK(same(tracker.progress(), {Phase::stacked, {State::flat, 5, 4, 1}, true}));
  CHECK(same(step(tracker, 1, 0, 1.5F), {Phase::stacked, {State::flat, 5, 4, 1}, false}));
  CHECK(step(tracker, 1).phase == Phase::rolling);

  tracker = *Tracker::load(timed_out);
  CHECK(same(step(tracker, 1, 1), {Phase::timed_out, {State::flat, 5, 4, 1}, false}));
}

TEST_CASE("One state of a tracker has one save, however it was reached") {
  Tracker tracker = *Tracker::create({0.25F, 0.5F, 1, 4, 0.125F});
  CHECK(tracker.save() == fresh);
  step(tracker, 1);
  step(tracker, 0.5F, 3);
  CHECK(tracker.save() == moving);
  step(tracker, 0.25F);
  step(tracker, 0.5F);
  CHECK(tracker.save() == holding);
  step(tracker, 100, 3);
  step(tracker, 7, 3);
  CHECK(tracker.save() == timed_out);
  tracker.reset();
  CHECK(tracker.save() == fresh);
}

TEST_CASE("A tracker that is reloaded at every update plays on as the original") {
  const Die die = *Die::d6().with_values({-2147483647, 2, 3, 4, 0, 2147483647});
  Rng rng(1);
  int differences = 0;
  int ends[5] = {};
  std::size_t largest = 0;
  for (int match = 0; match < 200; ++match) {
    const float hold = 0.1F * static_cast<float>(rng.below(4));
    Tracker original = *Tracker::create({0.1F, 0.1F, hold, hold + 0.3F * static_cast<float>(rng.below(4))});
    Tracker reloaded = original;
    glm::quat orientation = support::wxyz(1, 0, 0, 0);
    glm::vec3 position(0, 0.5F, 0);
    for (int update = 0; update < 100; ++update) {
      const Bytes bytes = reloaded.save();
      largest = std::max(largest, bytes.size());
      reloaded = *Tracker::load(bytes);
      differences += bytes != original.save() || !same(reloaded.progress(), original.progress());

      const std::uint32_t event = rng.below(40);
      if (event == 0) orientation = random_orientation(rng) * (rng.below(2) == 0 ? 2e-15F : 9e14F);
      if (event < 3 && event > 0) orientation = *die.orientation_showing(die.faces()[rng.below(6)].value);
      if (event == 3) orientation = leaned(orientation, 0.9F * degree);
      if (event == 4) position.y = support::uniform(rng, 0.5F, 0.7F);
      if (event == 5) original.reset(), reloaded.reset();
      const glm::vec3 velocity(event > 33 ? 1 : 0);
      const float dt = event == 6 ? 0 : 0.1F * rng.unit();
      const auto advance = [&](Tracker& tracker) {
        return event == 7 ? *tracker.update(die, orientation, velocity, velocity, dt)
                          : *tracker.update_at(die, position, orientation, velocity, velocity, dt);
      };
      const Progress progress = advance(original);
      differences += !same(progress, advance(reloaded));
      ends[static_cast<int>(progress.phase)] += progress.just_ended;
    }
  }
  CHECK(differences == 0);
  CHECK(std::min({ends[1], ends[2], ends[3], ends[4]}) > 20);
  CHECK(largest <= 100);
}

TEST_CASE("A tracker saves into a buffer and loads without allocating") {
  const Tracker tracker = *Tracker::load(holding);
  Bytes buffer(100, std::byte{7});
  CHECK(tracker.save_size() == holding.size());
  CHECK(code_of(tracker.save({buffer.data(), holding.size() - 1})) == ErrorCode::size_mismatch);
  CHECK(buffer == Bytes(100, std::byte{7}));
  std::size_t size = 0;
  CHECK(support::allocations_in([&] { size = *Tracker::load(holding)->save(buffer); }) == 0);
  buffer.resize(size);
  CHECK(buffer == holding);
}

TEST_CASE("A truncated, damaged, newer or foreign save of a tracker is refused") {
  int accepted = 0;
  for (std::size_t at = 0; at < holding.size(); ++at) {
    Bytes damaged = holding;
    damaged[at] ^= std::byte{0x10};
    accepted +=
        static_cast<bool>(Tracker::load(damaged)) + static_cast<bool>(Tracker::load({holding.data(), at}));
  }
  const Bytes body = support::body_of(holding);
  for (std::size_t size = 0; size < body.size(); ++size)
    accepted += fuzz_tracker_load({body.data(), size}).loaded;
  CHECK(accepted == 0);
  Bytes newer = holding;
  newer[5] = std::byte{2};
  CHECK(code_of(Tracker::load(newer)) == ErrorCode::unsupported);
  CHECK(code_of(Tracker::load(support::sealed(5, body))) == ErrorCode::unsupported);
}

TEST_CASE("A forged save of a tracker gets an error that names the cause") {
  const auto says = [](const std::string& message, const char* words) {
    INFO(message);
    CHECK(message.find(words) != std::string::npos);
  };
  says(forged(fresh, 0, {0, 0, 0xC0, 0x7F}), "option is NaN");
  says(forged(fresh, 19, {0xBE}), "option is negative");
  says(forged(fresh, 11, {0x42}), "at least hold_seconds");
  says(forged(fresh, 20, {3}), "unknown state");
  says(forged(fresh, 21, {0}), "bytes after");
  says(forged(holding, 21, {0xFF, 0xFF, 0xFF, 0xFF, 0x0F}), "no face can carry");
  says(forged(holding, 22, {0x80, 0x80, 0x40}), "max_triangles");
  says(forged(holding, 26, {0x7F}), "cosine");
  says(forged(holding, 27, {5}), "unknown phase");
  says(forged(holding, 34, {0xF8, 0x7F}), "a time");
  says(forged(holding, 35, {0xC0}), "a time");
  says(forged(holding, 35, {0x41}), "after its time-out");
  says(forged(holding, 36, {2}), "a flag");
  says(forged(holding, 44, {0x40}), "longer than it has rolled");
  says(forged(holding, 57, {0, 0, 0, 0}), "orientation");
  says(forged(holding, 45, {0, 0, 0xC0, 0x7F}), "orientation");
  says(forged(stacked, 37, {0x3E}), "without having been still");
  says(forged(stacked, 27, {1}), "disagree");
  says(forged(stacked, 21, {2}), "disagree");
}

TEST_CASE("Whatever a mutated save of a tracker loads is valid") {
  Rng rng(2);
  int loaded = 0;
  for (const Bytes& sample : {fresh, moving, holding, stacked, timed_out}) {
    for (int trial = 0; trial < 4000; ++trial) {
      const FuzzOutcome outcome = fuzz_tracker_load(support::mutated(support::body_of(sample), rng));
      if (outcome.fault != nullptr) FAIL(outcome.fault);
      loaded += outcome.loaded;
    }
  }
  CHECK(loaded > 2000);
}
