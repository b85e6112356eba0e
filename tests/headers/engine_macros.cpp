// playmath after the macros of Windows, Xlib, Unreal and Qt. GLM and the standard library do not survive them
// all, and GLM undefines `min` and `max`, so they come first, as they do in an engine.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <optional>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <X11/Xlib.h>
#define near
#define far
#endif

#undef min
#undef max
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define small char
#define check(condition) static_assert(false, "playmath uses the name check")
#define verify(condition) static_assert(false, "playmath uses the name verify")
#define ensure(condition) static_assert(false, "playmath uses the name ensure")
#define PI (3.1415926535897932F)
#define slots
#define signals public
#define emit
#define foreach(variable, container) static_assert(false, "playmath uses the name foreach")
#define forever for (;;)

#include "instantiate.cpp"  // NOLINT(bugprone-suspicious-include)

#if !defined(min) || !defined(max)
#error "Including playmath took the engine's macros away."
#endif
