#ifndef PLAYMATH_EXAMPLES_PORTAL_ROOM_LINK_JOINT_HPP
#define PLAYMATH_EXAMPLES_PORTAL_ROOM_LINK_JOINT_HPP

#include <btBulletDynamicsCommon.h>

#include <playmath/portal.hpp>

namespace physics {

/// Makes a body and its copy move as one: the copy's velocity and spin are the body's, carried through a link
/// between still portals. The solver then passes a push on either half to the other.
class LinkJoint : public btTypedConstraint {
 public:
  LinkJoint(btRigidBody& body, btRigidBody& copy) : btTypedConstraint(MAX_CONSTRAINT_TYPE, body, copy) {}

  void set_link(const playmath::portal::Link& link) { link_ = link; }

  // NOLINTBEGIN(readability-identifier-naming): Bullet's names
  void getInfo1(btConstraintInfo1* info) override {
    info->m_numConstraintRows = 6;
    info->nub = 0;
  }

  /// Each row says that one component of link(body's motion) - copy's motion is zero.
  void getInfo2(btConstraintInfo2* info) override {
    for (int axis = 0; axis < 3; ++axis) {
      const glm::vec3 unit = glm::mat3(1)[axis];
      const glm::vec3 velocity = link_.velocity(unit), spin = link_.angular_velocity(unit);
      for (int row = 0; row < 3; ++row) {
        info->m_J1linearAxis[row * info->rowskip + axis] = velocity[row];
        info->m_J1angularAxis[(row + 3) * info->rowskip + axis] = spin[row];
      }
      info->m_J2linearAxis[axis * info->rowskip + axis] = -1;
      info->m_J2angularAxis[(axis + 3) * info->rowskip + axis] = -1;
    }
  }

  void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
  btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }
  // NOLINTEND(readability-identifier-naming)

 private:
  playmath::portal::Link link_;
};

}  // namespace physics

#endif  // PLAYMATH_EXAMPLES_PORTAL_ROOM_LINK_JOINT_HPP
