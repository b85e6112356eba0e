#ifndef PLAYMATH_PORTAL_HPP
#define PLAYMATH_PORTAL_HPP

// Seeing and moving through portals and mirrors: where the camera stands, how to clip its picture, which
// nested views to draw, where bodies and rays come out, which contacts a physics engine keeps, and where a
// portal fits on a wall. Nothing here allocates.
// Every type is a template on the scalar, such as BasicLink<double>; the plain names are the float ones.
#include "core/version.hpp"
#include "portal/clipping.hpp"
#include "portal/contacts.hpp"
#include "portal/crossing.hpp"
#include "portal/cylindrical.hpp"
#include "portal/fitting.hpp"
#include "portal/frustum_planes.hpp"
#include "portal/line_of_sight.hpp"
#include "portal/link.hpp"
#include "portal/passage.hpp"
#include "portal/portal.hpp"
#include "portal/ray.hpp"
#include "portal/rigid_travel.hpp"
#include "portal/rim.hpp"
#include "portal/scissor.hpp"
#include "portal/straddling.hpp"
#include "portal/surface.hpp"
#include "portal/travel.hpp"
#include "portal/upright.hpp"
#include "portal/view.hpp"
#include "portal/visible_views.hpp"

#endif  // PLAYMATH_PORTAL_HPP
