#ifndef PLAYMATH_EXAMPLES_DICE_TRAY_TRAY_HPP
#define PLAYMATH_EXAMPLES_DICE_TRAY_TRAY_HPP

#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <memory>
#include <playmath/dice.hpp>
#include <vector>

namespace tray {

inline btVector3 to_bullet(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }
inline glm::vec3 to_glm(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

inline glm::quat to_glm(const btQuaternion& rotation) {
  glm::quat quat;
  quat.w = rotation.w();
  quat.x = rotation.x();
  quat.y = rotation.y();
  quat.z = rotation.z();
  return quat;
}

/// How one die's roll ended.
struct Landing {
  playmath::dice::Progress progress;
  glm::quat orientation;
  glm::vec3 position;
};

/// A square tray in Bullet, with its floor at y = 0, for one throw of some dice.
class Tray {
 public:
  /// Bullet pads a convex hull by this much.
  static constexpr float margin = 0.02F;

  explicit Tray(float half_width) : half_width_(half_width) {
    world_.setGravity({0, -gravity, 0});
    for (const btVector3& inward :
         {btVector3(1, 0, 0), btVector3(-1, 0, 0), btVector3(0, 0, 1), btVector3(0, 0, -1)}) {
      add_wall(inward * -(half_width + wall_reach) + btVector3(0, wall_reach - 1, 0));
    }
    add_wall({0, -wall_reach, 0});
  }

  /// Tosses a die, which must outlive the tray, from above those tossed before it.
  void toss(const playmath::dice::Die& die, playmath::Rng& rng) {
    auto hull = std::make_unique<btConvexHullShape>();
    for (const glm::vec3& vertex : die.vertices()) hull->addPoint(to_bullet(vertex - die.center()));
    hull->setMargin(margin);
    // Bullet would take the inertia of the bounding box, which favours some faces. It wants a diagonal
    // tensor, which a built-in die's is.
    const glm::mat3 inertia = die.inertia();
    btRigidBody& body = add_body(std::move(hull), 1, {inertia[0][0], inertia[1][1], inertia[2][2]});

    const glm::quat start = playmath::dice::random_orientation(rng);
    btVector3 position = random_direction(rng) * (half_width_ - 1);
    position.setY(2 + 1.8F * static_cast<float>(dice_.size()));
    body.setCenterOfMassTransform(btTransform({start.x, start.y, start.z, start.w}, position));
    body.setLinearVelocity(random_direction(rng) * 8);
    body.setAngularVelocity(random_direction(rng) * 15);
    body.setDamping(0.1F, 0.3F);
    body.setActivationState(DISABLE_DEACTIVATION);
    world_.addRigidBody(&body);
    dice_.push_back({&die, &body, {}});
  }

  /// Frees a die that is cocked or stacked: it hops its own radius, comes down two radii away, and tumbles.
  void nudge(std::size_t index, playmath::Rng& rng) {
    Tossed& tossed = dice_[index];
    const float hop_speed = std::sqrt(2 * gravity * tossed.die->radius());
    const float heading = 6.2831853F * rng.unit();
    tossed.body->setLinearVelocity(btVector3(std::cos(heading) / 2, 1, std::sin(heading) / 2) * hop_speed);
    tossed.body->setAngularVelocity(random_direction(rng) * (hop_speed / tossed.die->radius()));
    tossed.tracker.reset();
  }

  /// Runs until no die is rolling. A die that another knocks over rolls again.
  std::vector<Landing> settle() {
    constexpr float dt = 1.0F / 240;
    for (bool rolling = true; rolling;) {
      world_.stepSimulation(dt, 0);
      rolling = false;
      for (Tossed& tossed : dice_) {
        const btRigidBody& body = *tossed.body;
        const glm::quat orientation = to_glm(body.getOrientation());
        const glm::vec3 origin = to_glm(body.getCenterOfMassPosition()) - orientation * tossed.die->center();
        const playmath::dice::Progress progress =
            *tossed.tracker.update_at(*tossed.die, origin, orientation, to_glm(body.getLinearVelocity()),
                                      to_glm(body.getAngularVelocity()), dt);
        rolling = rolling || progress.phase == playmath::dice::Phase::rolling;
      }
    }
    std::vector<Landing> landings;
    landings.reserve(dice_.size());
    for (const Tossed& tossed : dice_) {
      landings.push_back({tossed.tracker.progress(), to_glm(tossed.body->getOrientation()),
                          to_glm(tossed.body->getCenterOfMassPosition())});
    }
    return landings;
  }

  /// `settle`, then up to `rounds` times a nudge for every die without a result, and `settle` again.
  std::vector<Landing> settle_with_nudges(unsigned rounds, playmath::Rng& rng) {
    std::vector<Landing> landings = settle();
    for (bool nudged = true; nudged && rounds > 0; --rounds) {
      nudged = false;
      for (std::size_t i = 0; i < landings.size(); ++i) {
        if (landings[i].progress.phase == playmath::dice::Phase::settled) continue;
        nudge(i, rng);
        nudged = true;
      }
      if (nudged) landings = settle();
    }
    return landings;
  }

 private:
  static constexpr float gravity = 50;
  /// The floor and the walls are cubes this far from center to side.
  static constexpr float wall_reach = 20;

  struct Tossed {
    const playmath::dice::Die* die;
    btRigidBody* body;
    playmath::dice::Tracker tracker;
  };

  static btVector3 random_direction(playmath::Rng& rng) {
    return to_bullet(playmath::dice::random_orientation(rng) * glm::vec3(1, 0, 0));
  }

  btRigidBody& add_body(std::unique_ptr<btCollisionShape> shape, float mass, const btVector3& inertia) {
    bodies_.push_back(std::make_unique<btRigidBody>(mass, nullptr, shape.get(), inertia));
    shapes_.push_back(std::move(shape));
    bodies_.back()->setFriction(0.7F);
    bodies_.back()->setRestitution(0.5F);
    return *bodies_.back();
  }

  void add_wall(const btVector3& center) {
    btRigidBody& wall = add_body(std::make_unique<btBoxShape>(btVector3(1, 1, 1) * wall_reach), 0, {0, 0, 0});
    wall.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), center));
    world_.addRigidBody(&wall);
  }

  float half_width_;
  std::vector<Tossed> dice_;
  // The world comes last: its destructor visits the bodies.
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::vector<std::unique_ptr<btRigidBody>> bodies_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace tray

#endif  // PLAYMATH_EXAMPLES_DICE_TRAY_TRAY_HPP
