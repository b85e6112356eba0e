#include <array>
#include <playmath/hex.hpp>
#include <playmath/spawn.hpp>
#include <string>

#include "fuzz_load.hpp"
#include "samples.hpp"
#include "shapes.hpp"
#include "tests/support/allocations.hpp"

using namespace playmath;
using spawn::Roam;
using spawn::Wanderer;
using support::Bytes;

namespace {

/// One wanderer is saved and loaded before every call, and the other never.
template <class Region>
void require_same_after_reloads(const Region& region, float margin) {
  Rng rng(1);
  for (const Roam roam : {Roam::targets, Roam::bounce}) {
    Wanderer kept =
        *Wanderer::create(region, rng, *spawn::sample_where(region, rng, [](glm::vec2) { return true; }),
                          {9, 0.2F, roam, margin});
    Wanderer reloaded = kept;
    int faults = 0;
    for (int tick = 0; tick < 1500; ++tick) {
      reloaded = *Wanderer::load(reloaded.save());
      const std::uint32_t call = rng.below(40);
      const glm::vec2 point = call == 0 ? region.sample(rng) : support::uniform_vec2(rng, -2, 2);
      const auto play = [&](Wanderer& wanderer) {
        return static_cast<bool>(call == 0  ? wanderer.set_target(region, point)
                                 : call < 5 ? wanderer.push(region, point)
                                            : wanderer.step(region, 0.1F));
      };
      faults += play(kept) == play(reloaded) && kept.position() == reloaded.position() &&
                        kept.heading() == reloaded.heading() && kept.target() == reloaded.target()
                    ? 0
                    : 1;
    }
    REQUIRE((faults == 0 && kept.arrivals() == reloaded.arrivals() && kept.arrivals() > 20));
  }
}

template <class Region>
void require_plays_on(const Bytes& bytes, const Region& region, glm::vec2 position, std::uint64_t arrivals) {
  Wanderer wanderer = *Wanderer::load(bytes);
  REQUIRE(wanderer.save() == bytes);
  for (int tick = 0; tick < 1000; ++tick) *wanderer.step(region, 0.125F);
  REQUIRE((wanderer.position() == position && wanderer.arrivals() == arrivals));
}

/// The message for the roaming sample with one field of its body replaced, at its place in docs/format.md.
std::string refusal_of(std::size_t at, std::size_t size, std::uint64_t bits) {
  Bytes body = support::body_of(support::roaming_wanderer());
  for (std::size_t i = 0; i < size; ++i) body[at + i] = static_cast<std::byte>(bits >> (8 * i) & 0xFFU);
  if (at + size == body.size()) body.resize(body.size() + 8);
  const Error error = Wanderer::load(support::sealed(5, body)).error();
  REQUIRE(error.code == ErrorCode::corrupt);
  return error.message;
}

bool mentions(const std::string& message, const char* cause) {
  return message.find(cause) != std::string::npos;
}

}  // namespace

TEST_CASE("a loaded wanderer walks on exactly as the original") {
  require_same_after_reloads(support::saved_yard(), 0);
  require_same_after_reloads(support::saved_moat(), 0.3F);
  require_same_after_reloads(*hex::Hexagon::regular({1e6F, 1e6F}, 4), 1);
  require_same_after_reloads(support::Pond{{40, 9}, 5}, 0);
  REQUIRE(Wanderer::load(Wanderer().save())->save() == Wanderer().save());
}

TEST_CASE("wanderers saved by version 1 open and play on", "[golden]") {
  require_plays_on(support::roaming_wanderer(), support::saved_yard(), {0x1.cf711p+3F, 0x1.3d6dap+2F}, 55);
  require_plays_on(support::pushed_wanderer(), support::saved_moat(), {-0x1.52aed8p+2F, -0x1.119b36p-4F},
                   778);
  require_plays_on(support::detouring_wanderer(), support::saved_yard(), {0x1.051436p+4F, 0x1.ab2a9ap+3F},
                   14);
  const Wanderer pushed = *Wanderer::load(support::pushed_wanderer());
  REQUIRE((pushed.speed() == 4 && pushed.arrival_radius() == 0 && pushed.margin() == 0.3F &&
           pushed.roam() == Roam::bounce));

  Rng rng(1);
  Wanderer anew = *Wanderer::create(support::saved_yard(), rng, {3, 3}, {2.5F, 0.25F});
  *anew.step(support::saved_yard(), 40);
  REQUIRE(anew.save() == support::roaming_wanderer());
}

TEST_CASE("a wanderer saves into a buffer and loads without allocating") {
  const Bytes bytes = support::pushed_wanderer();
  std::array<std::byte, 117> buffer{};
  std::size_t size = 0;
  REQUIRE(support::allocations_in([&] { size = *Wanderer::load(bytes)->save(buffer); }) == 0);
  REQUIRE(Bytes(buffer.begin(), buffer.begin() + static_cast<std::ptrdiff_t>(size)) == bytes);
  REQUIRE(Wanderer::load(bytes)->save_size() == size);
  REQUIRE(Wanderer::load(bytes)->save({buffer.data(), size - 1}).error().code == ErrorCode::size_mismatch);
}

TEST_CASE("truncated, damaged, newer and forged wanderers are refused by their cause") {
  const Bytes bytes = support::pushed_wanderer();
  const Bytes body = support::body_of(bytes);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    Bytes damaged = bytes;
    damaged[i] ^= std::byte{4};
    REQUIRE((!Wanderer::load(damaged) && !Wanderer::load({bytes.data(), i})));
    if (i < body.size())
      REQUIRE(mentions(Wanderer::load(support::sealed(5, {body.data(), i})).error().message,
                       "ends in the middle"));
  }
  Bytes newer = bytes;
  newer[5] = std::byte{2};
  REQUIRE(Wanderer::load(newer).error().code == ErrorCode::unsupported);
  REQUIRE(Wanderer::load(support::sealed(6, body)).error().code == ErrorCode::unsupported);

  constexpr std::uint64_t minus_one = 0xBFF0000000000000U;
  constexpr std::uint64_t million = 0x412E848000000000U;
  for (const std::size_t at : {0, 4, 8, 22, 26, 30, 34, 38, 42})
    REQUIRE(mentions(refusal_of(at, 4, 0x7FC00000), "NaN"));
  for (const std::size_t at : {46, 54, 62, 70})
    REQUIRE(mentions(refusal_of(at, 8, 0x7FF0000000000000U), "infinity"));
  for (const std::size_t at : {0, 4, 8}) REQUIRE(mentions(refusal_of(at, 4, 0xBF800000), "negative"));
  for (const std::size_t at : {12, 78, 79}) REQUIRE(mentions(refusal_of(at, 1, 3), "does not exist"));
  for (const std::uint64_t bits : {minus_one, million}) {
    REQUIRE(mentions(refusal_of(46, 8, bits), "heading"));
    REQUIRE(mentions(refusal_of(62, 8, bits), "length"));
    REQUIRE(mentions(refusal_of(70, 8, bits), "between the ends"));
  }
  REQUIRE(mentions(refusal_of(79, 1, 1), "does not bounce"));
  REQUIRE(mentions(refusal_of(79, 1, 0), "after its last record"));
}

TEST_CASE("whatever loads as a wanderer is sound") {
  Rng rng(2);
  std::array<int, 3> outcomes{};
  for (const Bytes& sample :
       {support::roaming_wanderer(), support::pushed_wanderer(), support::detouring_wanderer()}) {
    for (int i = 0; i < 700; ++i)
      ++outcomes[static_cast<std::size_t>(
          support::fuzz_wanderer(support::mutated(support::body_of(sample), rng)))];
  }
  REQUIRE(outcomes[static_cast<std::size_t>(support::WandererLoad::unsound)] == 0);
  REQUIRE((outcomes[0] > 300 && outcomes[1] > 300));
}
