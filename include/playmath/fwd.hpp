#ifndef PLAYMATH_FWD_HPP
#define PLAYMATH_FWD_HPP

// Declares playmath's types, for headers that only name them. A declaration of your own would name a second
// type, since playmath's live in an inline namespace that changes with the version.
#include <cstdint>

#include "core/version.hpp"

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
