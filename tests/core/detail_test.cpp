#include <array>
#include <cfloat>
#include <map>
#include <playmath/core/detail/bits.hpp>
#include <playmath/core/detail/cell_table.hpp>
#include <playmath/core/detail/quaternion.hpp>

#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/numbers.hpp"

using namespace playmath::detail;
using playmath::Rng;

TEST_CASE("Finiteness is read from the bits") {
  for (const float bad :
       {support::not_a_number(), support::infinite(), support::float_from_bits(0xFF800000U)}) {
    CHECK(!is_finite(bad));
    CHECK(!is_finite(static_cast<double>(bad)));
    CHECK(!is_finite(glm::vec3(0, 0, bad)));
    CHECK(!is_finite(quat_wxyz<float>(bad, 0, 0, 0)));
    CHECK(!is_between(bad, 0.0F, FLT_MAX));
  }
  CHECK(is_finite(glm::vec4(0, FLT_MAX, -FLT_MAX, FLT_MIN)));
  CHECK(is_finite(-DBL_MAX));
  CHECK(is_between(1.0F, 1.0F, 2.0F));
  CHECK(is_between(2.0, 1.0, 2.0));
  CHECK(!is_between(0.5F, 1.0F, 2.0F));
  CHECK(!is_between(-1.5F, 1.0F, 2.0F));
}

TEST_CASE("A CellTable agrees with std::map through inserts and erases") {
  Rng rng(1);
  CellTable<int> table;
  std::map<std::uint64_t, int> expected;
  for (int i = 0; i < 20000; ++i) {
    const int x = static_cast<int>(rng.below(24)) - 12;
    const std::uint64_t key = cell_key(x, static_cast<int>(rng.below(24)) - 12);
    REQUIRE((table.find(key) != nullptr) == (expected.count(key) == 1));
    if (rng.below(2) == 0) {
      REQUIRE(table.find_or_insert(key, i) == expected.emplace(key, i).first->second);
    } else {
      table.erase(key);
      expected.erase(key);
    }
  }
  std::map<std::uint64_t, int> visited;
  table.for_each([&](std::uint64_t key, int value) { visited[key] = value; });
  CHECK(visited == expected);
  CHECK(table.size() == expected.size());

  CellTable<int> copy = table;
  copy.clear();
  CHECK(copy.find(expected.begin()->first) == nullptr);
  CHECK(support::allocations_in([&] { copy = table; }) == 0);
}
