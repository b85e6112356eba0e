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
