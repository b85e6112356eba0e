#ifndef PLAYMATH_EXAMPLES_TOUR_TOUR_HPP
#define PLAYMATH_EXAMPLES_TOUR_TOUR_HPP

// Each stop prints what it found and writes a picture to the current folder; false means that it failed.
bool tour_dice();
bool tour_portal();
bool tour_trail();
bool tour_kurve();
bool tour_territory();
bool tour_arena();

#endif  // PLAYMATH_EXAMPLES_TOUR_TOUR_HPP
