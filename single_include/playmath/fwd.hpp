// playmath 1.1.0: fwd.hpp, standalone. It needs C++17 and GLM.
// Generated from include/playmath by cmake/generate.cmake; do not edit.
//
// MIT License
//
// Copyright (c) 2026 The playmath authors
//
// Permission is hereby granted, free of charge, to any person obtaining a copy
// of this software and associated documentation files (the "Software"), to deal
// in the Software without restriction, including without limitation the rights
// to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
// copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all
// copies or substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
// IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
// FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
// AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
// SOFTWARE.

// clang-format off
// NOLINTBEGIN

// ---- playmath/core/version.hpp

// The version is written here and nowhere else; CMake, Conan and the header generator read it.
// It stands outside the include guard so that a second copy of playmath can be compared with the first.
#undef PLAYMATH_VERSION_MAJOR
#undef PLAYMATH_VERSION_MINOR
#undef PLAYMATH_VERSION_PATCH
#define PLAYMATH_VERSION_MAJOR 1
#define PLAYMATH_VERSION_MINOR 1
#define PLAYMATH_VERSION_PATCH 0

#ifndef PLAYMATH_CORE_VERSION_HPP
#define PLAYMATH_CORE_VERSION_HPP

/// The version as one number: 10203 is 1.2.3.
#define PLAYMATH_VERSION \
  (PLAYMATH_VERSION_MAJOR * 10000 + PLAYMATH_VERSION_MINOR * 100 + PLAYMATH_VERSION_PATCH)

// Names the inline namespace, so that two versions linked into one program each run their own code.
#define PLAYMATH_DETAIL_PASTE(x, y, z) v##x##_##y##_##z
#define PLAYMATH_DETAIL_EXPAND(x, y, z) PLAYMATH_DETAIL_PASTE(x, y, z)
#define PLAYMATH_DETAIL_NAMESPACE \
  PLAYMATH_DETAIL_EXPAND(PLAYMATH_VERSION_MAJOR, PLAYMATH_VERSION_MINOR, PLAYMATH_VERSION_PATCH)

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {
inline constexpr int first_included_version = PLAYMATH_VERSION;
}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_VERSION_HPP

static_assert(playmath::detail::first_included_version == PLAYMATH_VERSION,
              "this file includes playmath headers of different versions; copy them all from one release");

// ---- playmath/fwd.hpp

#ifndef PLAYMATH_FWD_HPP
#define PLAYMATH_FWD_HPP

// Declares playmath's types, for headers that only name them. A declaration of your own would name a second
// type, since playmath's live in an inline namespace that changes with the version.
#include <cstdint>

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

// clang-format off
enum class ErrorCode;
struct Bounds;
struct Error;
struct Exit;
struct PixelRect;
class Rng;
template <class T> class Result;
template <class T> class Span;

namespace dice {
enum class Handedness;
enum class PercentileRule;
enum class Phase;
enum class ReadFrom;
enum class State;
class Atlas;
struct AtlasCell;
class Die;
struct DrawOptions;
struct Face;
struct FaceLayout;
struct Label;
struct Marker;
struct Progress;
struct Reading;
struct RenderMesh;
struct Table;
class Tracker;
struct TrackerOptions;
}  // namespace dice

namespace hex {
enum class Axis;
enum class Orientation;
enum class Stagger;
class Chunks;
class FlowField;
class Hexagon;
class Layout;
struct Offset;
struct Reached;
struct Tile;
class TileSampler;
class TileSet;
class Workspace;
class WrappedMap;
}  // namespace hex

namespace portal {
enum class DepthRange;
enum class FirstRow;
enum class Shape;
struct TravelOptions;
template <class T> struct BasicBody;
template <class T> struct BasicBodyContact;
template <class T> struct BasicCamera;
template <class T> struct BasicCrossing;
template <class T> struct BasicCylindrical;
template <class T> struct BasicFitOptions;
template <class T> struct BasicFrustumPlanes;
template <class T> struct BasicJourney;
template <class T> class BasicLink;
template <class T> class BasicPassage;
template <class T> struct BasicPortal;
template <class T> struct BasicPose;
template <class T> struct BasicRay;
template <class T> struct BasicRayEnd;
template <class T> struct BasicRayOptions;
template <class T> struct BasicRigidOptions;
template <class T> struct BasicRimBox;
template <class T> struct BasicShot;
template <class T> struct BasicSightline;
template <class T> struct BasicSightOptions;
template <class T> struct BasicSlicePlanes;
template <class T> struct BasicUprightOptions;
template <class T> struct BasicView;
template <class T> struct BasicViewOptions;
using Body = BasicBody<float>;
using BodyContact = BasicBodyContact<float>;
using Camera = BasicCamera<float>;
using Crossing = BasicCrossing<float>;
using Cylindrical = BasicCylindrical<float>;
using FitOptions = BasicFitOptions<float>;
using FrustumPlanes = BasicFrustumPlanes<float>;
using Journey = BasicJourney<float>;
using Link = BasicLink<float>;
using Passage = BasicPassage<float>;
using Portal = BasicPortal<float>;
using Pose = BasicPose<float>;
using Ray = BasicRay<float>;
using RayEnd = BasicRayEnd<float>;
using RayOptions = BasicRayOptions<float>;
using RigidOptions = BasicRigidOptions<float>;
using RimBox = BasicRimBox<float>;
using Shot = BasicShot<float>;
using Sightline = BasicSightline<float>;
using SightOptions = BasicSightOptions<float>;
using SlicePlanes = BasicSlicePlanes<float>;
using UprightOptions = BasicUprightOptions<float>;
using View = BasicView<float>;
using ViewOptions = BasicViewOptions<float>;
}  // namespace portal

namespace spawn {
enum class Roam;
class Polygon;
struct ScatterOptions;
class Wanderer;
struct WanderOptions;
}  // namespace spawn

namespace territory {
using Owner = std::uint32_t;
class Change;
class Map;
struct OwnerArea;
class Raster;
struct Rules;
}  // namespace territory

namespace trail {
enum class Id : std::uint32_t;
enum class Kind;
struct Contact;
struct Filter;
struct Hit;
struct Move;
struct Options;
struct RibbonOptions;
struct RibbonVertex;
struct Style;
class World;
}  // namespace trail
// clang-format on

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_FWD_HPP

// NOLINTEND
// clang-format on
