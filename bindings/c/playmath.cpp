// The whole C library. Compile this one file as C++17, with playmath's include/ and GLM on the include path.
#include "playmath.h"

#include "detail/core.inl"
#include "detail/dice.inl"
#include "detail/hex.inl"
#include "detail/portal.inl"
#include "detail/spawn.inl"
#include "detail/territory.inl"
#include "detail/trail.inl"
