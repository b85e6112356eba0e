#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_LOCAL_SESSION_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_LOCAL_SESSION_HPP

#include "match.hpp"
#include "session.hpp"

namespace land_grab {

/// A person in the first seat of a match, against its bots.
class LocalSession final : public Session {
 public:
  explicit LocalSession(Match& match) : match_(match) {}

  void tick(glm::vec2 direction) override {
    if (!match_.game().is_over()) match_.tick({{0, direction}});
  }
  bool can_play_again() const override { return match_.game().is_over(); }
  void play_again() override {
    Setup next = match_.game().state().setup;
    ++next.seed;
    match_ = Match(next);
  }

  Phase phase() const override { return match_.game().is_over() ? Phase::over : Phase::playing; }
  std::optional<Scene> scene() const override { return match_.game().scene(0); }
  std::vector<Standing> standings() const override { return match_.standings(0); }

 private:
  Match& match_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_LOCAL_SESSION_HPP
