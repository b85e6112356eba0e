// Every operation of the vector layer against plain scalar code. A build tests the backend that its flags
// select; .ci/portability covers them all.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <playmath/core/detail/mix.hpp>
#include <playmath/core/detail/simd.hpp>
#include <playmath/core/rng.hpp>
#include <type_traits>
#include <utility>

#include "../support/catch.hpp"

using namespace playmath::detail;
using playmath::Rng;

// A build that is there for one backend names it, and does not compile with any other.
#if defined(PLAYMATH_TEST_BACKEND)
static_assert(std::is_same_v<Wide, playmath::detail::PLAYMATH_TEST_BACKEND::Wide>);
#endif

namespace {

constexpr int rounds = 200;

template <class Vector>
using Bits = std::array<std::uint32_t, sizeof(Vector) / 4>;

template <class Vector>
Bits<Vector> lanes_of(Vector vector) {
  return bit_cast<Bits<Vector>>(vector);
}

std::uint32_t raw(float value) { return bit_cast<std::uint32_t>(value); }
std::uint32_t mask(bool is_set) { return is_set ? ~0U : 0U; }
std::uint32_t byte_of(std::uint64_t word, std::size_t index) { return word >> (8 * index) & 0xFFU; }

/// Odd eighths below 4 in size: never zero, often equal, and with exact sums and products under any flags.
template <std::size_t Count>
std::array<float, Count> random_floats(Rng& rng) {
  std::array<float, Count> values{};
  for (float& value : values) value = (static_cast<float>(rng.below(32)) * 2 - 31) / 8;
  return values;
}

/// Each lane must hold the bits that `expected` gives for its index.
template <class Vector, class Expected>
void require_lanes(const char* operation, Vector found, const Expected& expected) {
  Bits<Vector> wanted{};
  for (std::size_t i = 0; i < wanted.size(); ++i) wanted[i] = expected(i);
  INFO(operation);
  REQUIRE(lanes_of(found) == wanted);
}

template <class Test>
unsigned flags_where(std::size_t lanes, const Test& test) {
  unsigned flags = 0;
  for (std::size_t i = 0; i < lanes; ++i) flags |= test(i) ? 1U << i : 0;
  return flags;
}

template <class Vector>
void check_arithmetic(Rng& rng) {
  const auto x = random_floats<Vector::lanes>(rng);
  const auto y = random_floats<Vector::lanes>(rng);
  const auto z = random_floats<Vector::lanes>(rng);
  const Vector a = Vector::load(x.data()), b = Vector::load(y.data()), c = Vector::load(z.data());
  require_lanes("load", a, [&](auto i) { return raw(x[i]); });
  require_lanes("splat", Vector::splat(x[0]), [&](auto) { return raw(x[0]); });
  require_lanes("+", a + b + c, [&](auto i) { return raw(x[i] + y[i] + z[i]); });
  require_lanes("-", a - b - c, [&](auto i) { return raw(x[i] - y[i] - z[i]); });
  require_lanes("*", a * b, [&](auto i) { return raw(x[i] * y[i]); });
  require_lanes("multiply_add", multiply_add(a, b, c), [&](auto i) { return raw(x[i] * y[i] + z[i]); });
  require_lanes("lesser", lesser(a, b), [&](auto i) { return raw(std::min(x[i], y[i])); });
  require_lanes("greater", greater(a, b), [&](auto i) { return raw(std::max(x[i], y[i])); });
  require_lanes("magnitude", magnitude(a), [&](auto i) { return raw(std::abs(x[i])); });
  require_lanes("<", a < b, [&](auto i) { return mask(x[i] < y[i]); });
  require_lanes("<=", a <= b, [&](auto i) { return mask(x[i] <= y[i]); });
  require_lanes("select", select(a < b, a, c), [&](auto i) { return raw(x[i] < y[i] ? x[i] : z[i]); });
  require_lanes("integer_bits", integer_bits(a * b),
                [&](auto i) { return static_cast<std::uint32_t>(static_cast<int>(x[i] * y[i])); });
  REQUIRE(lane_flags(a < b) == flags_where(Vector::lanes, [&](auto i) { return x[i] < y[i]; }));

  // Fast-math may approximate these two. They are stored off alignment, between floats that must not change.
  std::array<float, 2 * Vector::lanes + 2> stored{};
  (a / b).store(stored.data() + 1);
  square_root(magnitude(a)).store(stored.data() + 1 + Vector::lanes);
  REQUIRE((stored.front() == 0 && stored.back() == 0));
  for (std::size_t i = 0; i < Vector::lanes; ++i) {
    REQUIRE(stored[1 + i] == Approx(x[i] / y[i]).epsilon(1e-6));
    REQUIRE(stored[1 + Vector::lanes + i] == Approx(std::sqrt(std::abs(x[i]))).epsilon(1e-6));
  }
}

template <class Vector>
void check_bits(Rng& rng) {
  // Either zero, -0, infinity and NaNs, or finite patterns. No operation then gives a signalling NaN, which
  // x87 changes on copying.
  const std::uint32_t special[] = {0, 0x80000000U, 0x7F800000U, 0x7FFFFFFFU, 0xFFFFFFFFU};
  const bool is_special = rng.below(2) == 0;
  Bits<Vector> x{}, y{};
  for (Bits<Vector>* bits : {&x, &y}) {
    for (std::uint32_t& lane : *bits)
      lane = is_special ? special[rng.below(5)] : static_cast<std::uint32_t>(rng() & 0xFF7FFFFFU);
  }
  const auto a = bit_cast<Vector>(x), b = bit_cast<Vector>(y);
  require_lanes("splat_bits", Vector::splat_bits(x[0]), [&](auto) { return x[0]; });
  require_lanes("&", a & b, [&](auto i) { return x[i] & y[i]; });
  require_lanes("|", a | b, [&](auto i) { return x[i] | y[i]; });
  require_lanes("^", a ^ b, [&](auto i) { return x[i] ^ y[i]; });
  require_lanes("and_not", and_not(a, b), [&](auto i) { return x[i] & ~y[i]; });
  require_lanes("bits_less", bits_less(a, b),
                [&](auto i) { return mask(bit_cast<std::int32_t>(x[i]) < bit_cast<std::int32_t>(y[i])); });
}

/// Numbered floats, so that each can be told from the rest.
template <std::size_t Count>
std::array<float, Count> numbered() {
  std::array<float, Count> values{};
  for (std::size_t i = 0; i < Count; ++i) values[i] = static_cast<float>(i + 1);
  return values;
}

template <std::size_t RowSize>
void check_load_columns() {
  const auto rows = numbered<1 + RowSize * Wide::lanes>();
  Wide columns[RowSize];
  load_columns(rows.data() + 1, columns);
  for (std::size_t column = 0; column < RowSize; ++column)
    require_lanes("load_columns", columns[column],
                  [&](auto i) { return raw(rows[1 + RowSize * i + column]); });
}

/// A pattern is four lane numbers of two bits each.
template <int... Patterns>
void check_shuffles(Quad low, Quad high, std::integer_sequence<int, Patterns...>) {
  const Quad mixes[] = {
      mixed<(Patterns & 3), (Patterns >> 2 & 3), (Patterns >> 4 & 3), (Patterns >> 6)>(low, high)...};
  const Quad shuffles[] = {
      shuffled<(Patterns & 3), (Patterns >> 2 & 3), (Patterns >> 4 & 3), (Patterns >> 6)>(low)...};
  for (std::size_t pattern = 0; pattern < sizeof...(Patterns); ++pattern) {
    CAPTURE(pattern);
    require_lanes("mixed", mixes[pattern],
                  [&](auto i) { return lanes_of(i < 2 ? low : high)[pattern >> 2 * i & 3]; });
    require_lanes("shuffled", shuffles[pattern], [&](auto i) { return lanes_of(low)[pattern >> 2 * i & 3]; });
  }
}

std::pair<double, double> sorted_halves_of(std::uint64_t word, int shift) {
  const double first = static_cast<std::uint32_t>(word) >> shift;
  const double second = static_cast<std::uint32_t>(word >> 32U) >> shift;
  return {std::min(first, second), std::max(first, second)};
}

template <class Words, class Doubles>
void check_256_bit_types([[maybe_unused]] Rng& rng) {
  if constexpr (has_256_bit_vectors) {
    const std::array<std::uint64_t, 4> x{rng(), rng(), rng(), rng()};
    const std::uint64_t y = rng();
    const Words a = Words::of(x[0], x[1], x[2], x[3]);
    const auto lane = [](Words words, std::size_t i) {
      return bit_cast<std::array<std::uint64_t, 4>>(words)[i];
    };
    const auto key = [&](std::size_t i) {
      return static_cast<std::int32_t>(byte_of(x[i], 2) << 16U | byte_of(x[i], 7) << 8U | byte_of(x[i], 0));
    };
    const std::int32_t thresholds[] = {key(0), key(1) + 1, static_cast<std::int32_t>(rng.below(1 << 24))};
    const double entries[] = {0.1, -0.2, 0.3, -0.7};  // No two share a half.
    const typename Doubles::Table table(entries[0], entries[1], entries[2], entries[3]);
    const auto chosen =
        bit_cast<std::array<double, 4>>(table[count_reached(key_of_bytes(a, 2, 7, 0), thresholds)]);
    const Sorted<Doubles> sorted = Doubles::sorted_halves(a, 12);
    std::array<float, 9> pairs{};
    store_float_pairs(sorted.low, multiply_add(sorted.high, Doubles::splat(3), sorted.low), pairs.data());
    REQUIRE(pairs[8] == 0);

    for (std::size_t i = 0; i < 4; ++i) {
      REQUIRE(lane(a + Words::splat(y), i) == x[i] + y);
      REQUIRE(lane(a ^ Words::splat(y), i) == (x[i] ^ y));
      REQUIRE(lane(a >> 27U, i) == x[i] >> 27U);
      REQUIRE(lane(a * y, i) == x[i] * y);
      REQUIRE(lane(mix_lanes(a), i) == mix(x[i]));
      REQUIRE(chosen[i] ==
              entries[std::count_if(thresholds, thresholds + 3, [&](auto t) { return key(i) >= t; })]);
      const auto [low, high] = sorted_halves_of(x[i], 12);
      REQUIRE(pairs[2 * i] == low);
      REQUIRE(pairs[2 * i + 1] == high * 3 + low);
    }
  }
}

}  // namespace

TEST_CASE("simd: Wide and Quad do in each lane what a float does") {
  Rng rng(1);
  for (int round = 0; round < rounds; ++round) {
    check_arithmetic<Wide>(rng);
    check_arithmetic<Quad>(rng);
    check_bits<Wide>(rng);
    check_bits<Quad>(rng);
  }
}

TEST_CASE("simd: multiply_add rounds alike in a lane and alone") {
  const volatile float hidden = 1 + 0x1p-12F;  // Its square ends in 2^-24, which a float product loses.
  const float factor = hidden;
  const float alone = multiply_add(factor, factor, -1.0F);
  if (has_fma) REQUIRE(alone == 0x1p-11F + 0x1p-24F);
  require_lanes("Wide", multiply_add(Wide::splat(factor), Wide::splat(factor), Wide::splat(-1)),
                [&](auto) { return raw(alone); });
  require_lanes("Quad", multiply_add(Quad::splat(factor), Quad::splat(factor), Quad::splat(-1)),
                [&](auto) { return raw(alone); });
}

TEST_CASE("simd: rows become columns") {
  check_load_columns<2>();
  check_load_columns<4>();
}

TEST_CASE("simd: Triples do for each point what three floats do") {
  constexpr std::size_t count = 3 * Wide::lanes;
  const auto floats = numbered<1 + count>();
  const float* x = floats.data() + 1;
  const float y[] = {0.5F, -2.25F, 7};
  const Triples a = Triples::load(x), b = Triples::splat(y[0], y[1], y[2]);
  const auto require_floats = [](const char* operation, const Triples& found, const auto& expected) {
    std::array<float, count + 2> stored{}, wanted{};
    found.store(stored.data() + 1);
    for (std::size_t i = 0; i < count; ++i) wanted[1 + i] = expected(i);
    INFO(operation);
    REQUIRE(stored == wanted);
  };
  require_floats("+", a + b, [&](auto i) { return x[i] + y[i % 3]; });
  require_floats("-", a - b, [&](auto i) { return x[i] - y[i % 3]; });
  require_floats("*", a * b, [&](auto i) { return x[i] * y[i % 3]; });
  require_floats("multiply_add", multiply_add(a, a, b), [&](auto i) { return x[i] * x[i] + y[i % 3]; });
  require_floats("spread<0>", spread<0>(a), [&](auto i) { return x[i / 3 * 3]; });
  require_floats("spread<1>", spread<1>(a), [&](auto i) { return x[i / 3 * 3 + 1]; });
  require_floats("spread<2>", spread<2>(a), [&](auto i) { return x[i / 3 * 3 + 2]; });
}

TEST_CASE("simd: store_rows copies the chosen rows, with new ends") {
  Rng rng(2);
  const auto table = numbered<4 * 20>();
  for (int round = 0; round < rounds; ++round) {
    const auto last = random_floats<Wide::lanes>(rng);
    Bits<Wide> offsets{};
    std::array<float, 4 * Wide::lanes + 2> rows{}, expected{};
    for (std::size_t i = 0; i < Wide::lanes; ++i) {
      const auto row = static_cast<std::uint32_t>(rng.below(20));
      offsets[i] = 16 * row;
      std::copy_n(&table[4 * row], 3, &expected[1 + 4 * i]);
      expected[4 + 4 * i] = last[i];
    }
    store_rows(reinterpret_cast<const unsigned char*>(table.data()), bit_cast<Wide>(offsets),
               Wide::load(last.data()), rows.data() + 1);
    REQUIRE(rows == expected);
  }
}

TEST_CASE("simd: a Quad's lanes can be moved and negated") {
  const Quad low = Quad::of(1, 2, 3, 4), high = Quad::of(5, 6, 7, 8);
  check_shuffles(low, high, std::make_integer_sequence<int, 256>());
  REQUIRE(lanes_of(interleaved<0>(low, high)) == lanes_of(Quad::of(1, 5, 2, 6)));
  REQUIRE(lanes_of(interleaved<1>(low, high)) == lanes_of(Quad::of(3, 7, 4, 8)));
  Rng rng(3);
  for (int round = 0; round < rounds; ++round) {
    const auto x = random_floats<4>(rng);
    const Quad a = Quad::of(x[0], x[1], x[2], x[3]);
    REQUIRE(a.first() == x[0]);
    REQUIRE(sign_flags(a) == flags_where(4, [&](auto i) { return x[i] < 0; }));
    require_lanes("of", a, [&](auto i) { return raw(x[i]); });
    require_lanes("spread", spread<2>(a), [&](auto) { return raw(x[2]); });
    require_lanes("spread_greatest", spread_greatest(a),
                  [&](auto) { return raw(*std::max_element(x.begin(), x.end())); });
    require_lanes("negated<0, 3>", negated<0, 3>(a), [&](auto i) { return raw(i % 3 == 0 ? -x[i] : x[i]); });
    require_lanes("negated<1>", negated<1>(a), [&](auto i) { return raw(i == 1 ? -x[i] : x[i]); });
    require_lanes("negated<2>", negated<2>(a), [&](auto i) { return raw(i == 2 ? -x[i] : x[i]); });
  }
}

TEST_CASE("simd: IntQuad does in each lane what an integer does") {
  Rng rng(4);
  // Around the limits of a byte and of 16 bits, where narrowing goes wrong.
  const std::int32_t edges[] = {INT32_MIN, -65536, -32769, -1,    0,     1,     127,
                                128,       255,    256,    32767, 32768, 65536, INT32_MAX};
  for (int round = 0; round < 5 * rounds; ++round) {
    std::array<std::int32_t, 4> signed_x{};
    for (std::int32_t& lane : signed_x)
      lane = round % 4 == 0 ? static_cast<std::int32_t>(rng.below(256)) : edges[rng.below(14)];
    const auto x = bit_cast<Bits<IntQuad>>(signed_x);
    const auto y = static_cast<std::uint32_t>(edges[rng.below(14)]);
    const IntQuad a = IntQuad::of(signed_x[0], signed_x[1], signed_x[2], signed_x[3]), b = IntQuad::splat(y);
    require_lanes("+", a + b, [&](auto i) { return x[i] + y; });
    require_lanes("|", a | b, [&](auto i) { return x[i] | y; });
    require_lanes("^", a ^ b, [&](auto i) { return x[i] ^ y; });
    require_lanes("==", a == b, [&](auto i) { return mask(x[i] == y); });
    for (std::size_t i = 0; i < 4; ++i)
      REQUIRE(byte_of(saturated_bytes(a), i) ==
              static_cast<std::uint32_t>(std::clamp<std::int32_t>(signed_x[i], 0, 255)));

    const auto floats = random_floats<4>(rng);
    const float scale = round % 2 == 0 ? 1 : 0x1p29F;
    require_lanes("truncated", truncated(Quad::load(floats.data()) * Quad::splat(scale)), [&](auto i) {
      return static_cast<std::uint32_t>(static_cast<std::int32_t>(floats[i] * scale));
    });
  }
}

TEST_CASE("simd: bytes are compared one by one") {
  Rng rng(5);
  const auto random_bytes = [&](std::uint32_t choices) {
    const std::uint32_t edges[] = {0, 1, 126, 127, 128, 255};
    std::uint32_t word = 0;
    for (int i = 0; i < 4; ++i) word = word << 8U | edges[rng.below(choices)];
    return word;
  };
  for (int round = 0; round < 5 * rounds; ++round) {
    std::array<std::uint32_t, 17> words{};
    for (std::uint32_t& word : words) word = random_bytes(round % 2 == 0 ? 4 : 6);
    const std::uint32_t limits = random_bytes(4);
    const auto is_within = [&](std::size_t i) {
      return flags_where(4, [&](auto byte) { return byte_of(words[1 + i], byte) > byte_of(limits, byte); }) ==
             0;
    };
    const auto four = [&](std::size_t i) {
      return bytes_at_most(IntQuad::load(&words[1 + i]), IntQuad::splat(limits));
    };
    require_lanes("bytes_at_most", four(0), [&](auto i) { return mask(is_within(i)); });
    REQUIRE(lane_flags(four(0), four(4), four(8), four(12)) == flags_where(16, is_within));
    for (std::size_t i = 0; i < 4; ++i)
      REQUIRE(byte_of(lesser_bytes(words[0], words[1]), i) ==
              std::min(byte_of(words[0], i), byte_of(words[1], i)));
  }
}

TEST_CASE("simd: doubles and 64-bit words do in each lane what one does") {
  Rng rng(6);
  alignas(16) const double factors[] = {3, -0.5};
  for (int round = 0; round < rounds; ++round) {
    const std::uint64_t word = rng();
    const int shift = 1 + round % 31;
    const Sorted<DoublePair> sorted = DoublePair::sorted_halves(word, shift);
    const auto [low, high] = sorted_halves_of(word, shift);
    std::array<float, 4> stored{};
    multiply_add(sorted.high, DoublePair::load_aligned(factors), sorted.low).store_floats(&stored[1]);
    REQUIRE(stored == std::array<float, 4>{0, static_cast<float>(high * 3 + low),
                                           static_cast<float>(low - high / 2), 0});
    const auto a = static_cast<std::int32_t>(low) - (1 << 30);
    const auto b = static_cast<std::int32_t>(high) - (1 << 30);
    (pinned(swapped(pair_of(a, b)) * DoublePair::load_aligned(factors)) + pair_of(1, -2))
        .store_floats(&stored[1]);
    REQUIRE(stored ==
            std::array<float, 4>{0, static_cast<float>(b * 3.0 + 1), static_cast<float>(a * -0.5 - 2), 0});
    check_256_bit_types<WordQuad, DoubleQuad>(rng);
  }
}
