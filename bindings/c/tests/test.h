#ifndef PLAYMATH_C_TESTS_TEST_H
#define PLAYMATH_C_TESTS_TEST_H

#include <playmath.h>

/// Ends the program at the first failure, since later lines depend on earlier ones.
void expect(int is_right, const char* what, const char* file, int line);

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) expect((call) == PLAYMATH_OK, #call, __FILE__, __LINE__)
#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline PlaymathVec2 vec2(float x, float y) {
  const PlaymathVec2 v = {x, y};
  return v;
}

void test_arguments(void);
void test_golden_hashes(void);
void test_numbers(void);
void test_options(void);
void test_saves(void);

#endif  // PLAYMATH_C_TESTS_TEST_H
