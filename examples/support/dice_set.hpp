#ifndef PLAYMATH_EXAMPLES_SUPPORT_DICE_SET_HPP
#define PLAYMATH_EXAMPLES_SUPPORT_DICE_SET_HPP

#include <playmath/dice.hpp>
#include <string>
#include <vector>

namespace support {

struct NamedDie {
  std::string name;
  playmath::dice::Die die;
};

/// The seven dice of a role-playing set, a fudge die and a coin.
inline std::vector<NamedDie> dice_set(
    playmath::dice::Handedness handedness = playmath::dice::Handedness::right) {
  using playmath::dice::Die;
  return {
      {"d4", Die::d4(handedness)},   {"d6", Die::d6(handedness)},         {"d8", Die::d8(handedness)},
      {"d10", Die::d10(handedness)}, {"tens", Die::d10_tens(handedness)}, {"d12", Die::d12(handedness)},
      {"d20", Die::d20(handedness)}, {"fudge", Die::fudge(handedness)},   {"coin", Die::coin(handedness)}};
}

/// One of each built-in die: the set, then the rarer ones.
inline std::vector<NamedDie> all_dice(
    playmath::dice::Handedness handedness = playmath::dice::Handedness::right) {
  using playmath::dice::Die;
  std::vector<NamedDie> dice = dice_set(handedness);
  dice.insert(dice.end(), {{"d3", Die::d3(handedness)},
                           {"d14", Die::d14(handedness)},
                           {"d16", Die::d16(handedness)},
                           {"d24", Die::d24(handedness)},
                           {"d30", Die::d30(handedness)}});
  return dice;
}

}  // namespace support

#endif  // PLAYMATH_EXAMPLES_SUPPORT_DICE_SET_HPP
