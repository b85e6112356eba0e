#include <cstdlib>

#include "tour.hpp"

int main() {
  const bool done =
      tour_dice() && tour_portal() && tour_trail() && tour_kurve() && tour_territory() && tour_arena();
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
