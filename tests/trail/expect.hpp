#ifndef PLAYMATH_TESTS_TRAIL_EXPECT_HPP
#define PLAYMATH_TESTS_TRAIL_EXPECT_HPP

#include "tests/support/catch.hpp"

// Catch2's assertions are too slow to run millions of times.
#define EXPECT(...) \
  if (!(__VA_ARGS__)) FAIL(#__VA_ARGS__)

#endif  // PLAYMATH_TESTS_TRAIL_EXPECT_HPP
