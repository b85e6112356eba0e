#ifndef PLAYMATH_EXAMPLES_PORTAL_ROOM_PHYSICS_HPP
#define PLAYMATH_EXAMPLES_PORTAL_ROOM_PHYSICS_HPP

// Crates that go through portals in Bullet, with walls and floors left whole. One step:
//   1. Each crate in an opening gets a copy at the exit, joined to it.
//   2. Bullet finds contacts, and those that the portals do away with are dropped.
//   3. Bullet solves and moves.
//   4. Each crate whose center went through an entry is carried to the exit.

#include <btBulletDynamicsCommon.h>

#include <array>
#include <deque>
#include <optional>
#include <playmath/portal.hpp>
#include <vector>

#include "link_joint.hpp"

namespace physics {

namespace portal = playmath::portal;

inline btVector3 to_bullet(glm::vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline glm::vec3 to_glm(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

inline btTransform to_bullet(const portal::Pose& pose) {
  const glm::quat& turn = pose.orientation;
  return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(pose.position));
}

inline portal::Pose to_pose(const btTransform& transform) {
  const btQuaternion turn = transform.getRotation();
  portal::Pose pose{to_glm(transform.getOrigin())};
  pose.orientation.x = turn.x();
  pose.orientation.y = turn.y();
  pose.orientation.z = turn.z();
  pose.orientation.w = turn.w();
  return pose;
}

/// Lengths are metres, and every crate weighs 1 kg.
class World {
 public:
  static constexpr float crate_half_size = 0.3F;

  /// A crate leaves a floor portal at least as fast as `min_exit_speed`.
  World(glm::vec3 gravity, float min_exit_speed) : gravity_(gravity), options_{min_exit_speed} {
    world_.setGravity(to_bullet(gravity));
    // A split impulse would push a copy out of a wall without moving its crate.
    world_.getSolverInfo().m_splitImpulse = 0;
  }

  void add_scenery(const portal::Pose& pose, glm::vec3 half_size) {
    add_fixed(scenery_, Role::scenery, pose, half_size);
  }

  void add_crate(const portal::Body& body) {
    Crate& crate = crates_.emplace_back(body);
    place(crate.real, body, 1);
    world_.addRigidBody(&crate.real.body);
  }

  /// The portals stand still until the next call.
  void set_passages(const std::vector<portal::Passage>& passages) {
    passages_ = passages;
    for (Box& box : rims_) world_.removeRigidBody(&box.body);
    rims_.clear();
    for (std::size_t index = 0; index < passages.size(); ++index) {
      if (!passages[index].is_open() || passages[index].is_mirror()) continue;
      const portal::Portal entry = passages[index].entry();
      std::array<portal::RimBox, 24> boxes;
      const std::size_t count =
          *portal::rim_boxes(entry, rim_width * entry.scale, rim_depth * entry.scale, boxes);
      for (std::size_t i = 0; i < count; ++i)
        add_fixed(rims_, Role::rim, boxes[i].pose, boxes[i].half_size).passage = index;
    }
  }

  void step(float dt) {
    for (Crate& crate : crates_) update_copy(crate, dt);
    world_.stepSimulation(dt, 0);
    for (Crate& crate : crates_) carry_through(crate, dt);
  }

  const portal::Body& crate(std::size_t index) const { return crates_[index].state; }
  std::size_t crate_count() const { return crates_.size(); }

  /// The distance to the nearest crate or scenery, for `portal::raycast`.
  std::optional<float> cast(const portal::Ray& ray) const {
    const btVector3 from = to_bullet(ray.origin), to = to_bullet(ray.origin + ray.direction * ray.length);
    btCollisionWorld::AllHitsRayResultCallback hits(from, to);
    world_.rayTest(from, to, hits);
    std::optional<float> nearest;
    for (int i = 0; i < hits.m_collisionObjects.size(); ++i) {
      const Role role = box_of(hits.m_collisionObjects[i]).role;
      const float distance = hits.m_hitFractions[i] * ray.length;
      if ((role == Role::scenery || role == Role::crate) && distance < nearest.value_or(ray.length))
        nearest = distance;
    }
    return nearest;
  }

 private:
  static constexpr float rim_width = 4 * crate_half_size;  ///< More than a crate's diagonal.
  static constexpr float rim_depth = 0.04F;
  static constexpr float lead = 0.05F;  ///< A crate counts as in an opening from this far off.

  enum class Role { scenery, rim, crate, copy };

  struct Box {
    Box(Role own_role, glm::vec3 half_size)
        : role(own_role), shape(to_bullet(half_size)), body(0, nullptr, &shape) {
      body.setUserPointer(this);
    }

    Role role;
    btBoxShape shape;
    btRigidBody body;
    std::size_t passage = portal::no_index;  ///< The one that it rings, or is part way through.
  };

  struct Crate {
    explicit Crate(const portal::Body& body) : state(body) {}

    portal::Body state;
    Box real{Role::crate, glm::vec3(crate_half_size)};
    Box copy{Role::copy, glm::vec3(crate_half_size)};
    LinkJoint joint{real.body, copy.body};
  };

  class FilteredWorld : public btDiscreteDynamicsWorld {
   public:
    explicit FilteredWorld(World& owner)
        : btDiscreteDynamicsWorld(&owner.dispatcher_, &owner.broadphase_, &owner.solver_,
                                  &owner.configuration_),
          owner_(owner) {}

    // NOLINTNEXTLINE(readability-identifier-naming): Bullet's name
    void performDiscreteCollisionDetection() override {
      btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
      owner_.drop_contacts();
    }

   private:
    World& owner_;
  };

  static const Box& box_of(const btCollisionObject* object) {
    return *static_cast<const Box*>(object->getUserPointer());
  }

  static void place(Box& box, const portal::Body& state, float mass) {
    btVector3 inertia;
    box.shape.setLocalScaling(to_bullet(glm::vec3(state.scale)));
    box.shape.calculateLocalInertia(mass, inertia);
    box.body.setMassProps(mass, inertia);
    box.body.setLinearVelocity(to_bullet(state.velocity));
    box.body.setAngularVelocity(to_bullet(state.angular_velocity));
    box.body.setCenterOfMassTransform(to_bullet(state.pose));
    box.body.forceActivationState(DISABLE_DEACTIVATION);
  }

  Box& add_fixed(std::deque<Box>& boxes, Role role, const portal::Pose& pose, glm::vec3 half_size) {
    Box& box = boxes.emplace_back(role, half_size);
    box.body.setWorldTransform(to_bullet(pose));
    world_.addRigidBody(&box.body);
    return box;
  }

  std::size_t passage_entered(const portal::Body& state) const {
    const glm::vec3 half_size((crate_half_size + lead) * state.scale);
    for (std::size_t index = 0; index < passages_.size(); ++index) {
      const portal::Passage& passage = passages_[index];
      if (!passage.is_open() || passage.is_mirror() ||
          !portal::box_straddles(passage.entry(), state.pose, half_size))
        continue;
      if (glm::dot(portal::slice_planes(passage.entry(), passage.exit()).entry,
                   glm::vec4(state.pose.position, 1)) >= -1e-4F)
        return index;
    }
    return portal::no_index;
  }

  /// The crate and its copy share its mass, and both fall as the crate does.
  void update_copy(Crate& crate, float dt) {
    const bool had_copy = crate.real.passage != portal::no_index;
    crate.real.passage = crate.copy.passage = passage_entered(crate.state);
    const bool has_copy = crate.real.passage != portal::no_index;
    place(crate.real, crate.state, has_copy ? 0.5F : 1);
    if (had_copy && !has_copy) {
      world_.removeConstraint(&crate.joint);
      world_.removeRigidBody(&crate.copy.body);
    }
    if (!has_copy) return;

    const portal::Passage& passage = passages_[crate.real.passage];
    place(crate.copy, *portal::copy_at_exit(passage, crate.state, dt), 0.5F);
    if (!had_copy) {
      world_.addRigidBody(&crate.copy.body);
      world_.addConstraint(&crate.joint, true);
    }
    crate.copy.body.setGravity(to_bullet(passage.link().velocity(gravity_)));
    crate.joint.set_link(passage.link());
  }

  void drop_contacts() {
    for (int index = 0; index < dispatcher_.getNumManifolds(); ++index) {
      btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(index);
      const Box &a = box_of(manifold.getBody0()), &b = box_of(manifold.getBody1());
      for (int point = manifold.getNumContacts() - 1; point >= 0; --point) {
        const glm::vec3 on_a = to_glm(manifold.getContactPoint(point).getPositionWorldOnA());
        const glm::vec3 on_b = to_glm(manifold.getContactPoint(point).getPositionWorldOnB());
        if (!keeps(a, on_a, b, on_b) || !keeps(b, on_b, a, on_a)) manifold.removeContactPoint(point);
      }
    }
  }

  bool keeps(const Box& box, glm::vec3 on_box, const Box& other, glm::vec3 on_other) const {
    if (box.role == Role::scenery || box.role == Role::rim) return true;
    // A rim may reach past the end of its wall, so only a crate in its own opening feels it.
    if (other.role == Role::rim) return box.role == Role::crate && box.passage == other.passage;
    if (box.passage == portal::no_index) return true;
    const glm::vec3 center = to_glm(box.body.getCenterOfMassPosition());
    const portal::BodyContact contact{on_box, on_other, other.role == Role::scenery};
    return box.role == Role::copy ? portal::copy_keeps_contact(passages_[box.passage], center, contact)
                                  : portal::keeps_contact(passages_[box.passage], center, contact);
  }

  void carry_through(Crate& crate, float dt) {
    const btRigidBody& body = crate.real.body;
    const portal::Pose after = to_pose(body.getCenterOfMassTransform());
    const portal::Body stepped{{crate.state.pose.position, after.orientation},
                               to_glm(body.getLinearVelocity()),
                               to_glm(body.getAngularVelocity()),
                               crate.state.scale};
    crate.state = portal::travel_rigid(passages_, stepped, after.position, dt, gravity_, options_)->body;
    place(crate.real, crate.state, 1);
  }

  glm::vec3 gravity_;
  portal::RigidOptions options_;
  std::vector<portal::Passage> passages_;
  std::deque<Box> scenery_, rims_;
  std::deque<Crate> crates_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  FilteredWorld world_{*this};
};

}  // namespace physics

#endif  // PLAYMATH_EXAMPLES_PORTAL_ROOM_PHYSICS_HPP
