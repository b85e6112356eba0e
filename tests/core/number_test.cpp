// The integer square root and the quaternion helpers that the modules share.
#include <cstdint>
#include <playmath/core/detail/integer_root.hpp>
#include <playmath/core/detail/quaternion.hpp>
#include <playmath/core/rng.hpp>

#include "../support/catch.hpp"

using namespace playmath::detail;

TEST_CASE("integer_root steps exactly at each square, where a double cannot") {
  playmath::Rng rng(1);
  REQUIRE(integer_root(0) == 0);
  REQUIRE(integer_root(9'200'000'000'000'000'000) == 3'033'150'177);
  for (unsigned round = 0; round < 3100; ++round) {
    const auto root = static_cast<std::int64_t>(1 + (rng() >> (33 + round % 31)));
    REQUIRE(integer_root(root * root - 1) == root - 1);
    REQUIRE(integer_root(root * root) == root);
    REQUIRE(integer_root(root * root + 2 * root) == root);
  }
}

TEST_CASE("a quaternion of any size has a unit, a conjugate and a twin in double") {
  for (const float size : {1e-30F, 1.0F, 1e30F}) {
    const glm::dquat q =
        with_precision<double>(reversed(unit(quat_wxyz(2 * size, -4 * size, 5 * size, 6 * size))));
    CHECK(q.w == Approx(2.0 / 9));
    CHECK(q.x == Approx(4.0 / 9));
    CHECK(q.y == Approx(-5.0 / 9));
    CHECK(q.z == Approx(-6.0 / 9));
  }
}
