#include <stdio.h>
#include <stdlib.h>

#include "test.h"

static long checks;

void expect(int is_right, const char* what, const char* file, int line) {
  ++checks;
  if (is_right) return;
  fprintf(stderr, "%s:%d: failed: %s\nThe last error was: %s\n", file, line, what, playmath_error_message());
  exit(EXIT_FAILURE);
}

int main(void) {
  test_arguments();
  test_golden_hashes();
  test_numbers();
  test_options();
  test_saves();
  printf("%ld checks passed\n", checks);
  return EXIT_SUCCESS;
}
