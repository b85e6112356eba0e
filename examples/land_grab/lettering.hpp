#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_LETTERING_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_LETTERING_HPP

#include <SDL.h>

#include <cstddef>
#include <string_view>

namespace land_grab {

/// Writes in the renderer's draw color, with letters 3 by 5 dots of `dot` pixels. It knows the digits and the
/// few letters that the game uses; anything else is a space.
inline void write_text(SDL_Renderer* renderer, int x, int y, int dot, std::string_view text) {
  constexpr std::string_view letters = "0123456789.:%ABCEIOPSTUYNRWGL";
  // An octal digit for each row, from the top.
  constexpr unsigned shapes[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111,
                                 075757, 075717, 000002, 002020, 051245, 025755, 065656, 034443,
                                 074647, 072227, 025552, 065644, 034216, 072222, 055557, 055222,
                                 075555, 065655, 055775, 034553, 044447};
  for (const char letter : text) {
    const std::size_t index = letters.find(letter);
    const unsigned shape = index == std::string_view::npos ? 0 : shapes[index];
    for (int cell = 0; cell < 15; ++cell) {
      const SDL_Rect square{x + cell % 3 * dot, y + cell / 3 * dot, dot, dot};
      if ((shape >> (14 - cell) & 1U) != 0) SDL_RenderFillRect(renderer, &square);
    }
    x += 4 * dot;
  }
}

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_LETTERING_HPP
