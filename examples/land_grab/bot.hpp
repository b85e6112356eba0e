#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_BOT_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_BOT_HPP

#include <cstdint>

#include "scene.hpp"

namespace land_grab {

/// Goes out in a loop and comes home; cuts a trail that is near, and steers clear of its own.
class Bot {
 public:
  explicit Bot(std::uint64_t seed = 0) : rng_(seed) {}

  /// The direction to hand to Game::tick.
  glm::vec2 steer(const Scene& scene, const Player& player);

  template <class Self, class Archive>
  static void fields(Self& self, Archive& archive) {
    archive(self.rng_, self.target_, self.way_, self.ticks_to_thought_, self.thoughts_on_target_,
            self.daring_);
  }

 private:
  glm::vec2 goal(const Scene& scene, const Player& player);

  playmath::Rng rng_;
  glm::vec2 target_{0, 0};
  glm::vec2 way_{0, 0};
  std::uint32_t ticks_to_thought_ = 1;
  std::uint32_t thoughts_on_target_ = 1;
  float daring_ = 0;  ///< How long a trail it draws before it turns home.
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_BOT_HPP
