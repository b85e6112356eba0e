#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_SESSION_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_SESSION_HPP

#include <optional>
#include <vector>

#include "scene.hpp"

namespace land_grab {

/// One person's game as the window sees it, be it played in this process or on a server.
class Session {
 public:
  enum class Phase {
    connecting,
    playing,
    over,   ///< The round has a result to show.
    ended,  ///< There is nothing more to show.
  };

  virtual ~Session() = default;

  /// Call it as often as possible between ticks.
  virtual void poll() {}
  virtual void tick(glm::vec2 direction) = 0;
  virtual bool can_play_again() const { return false; }
  virtual void play_again() {}

  virtual Phase phase() const = 0;
  virtual std::optional<Scene> scene() const = 0;
  virtual std::vector<Standing> standings() const = 0;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_SESSION_HPP
