#ifndef PLAYMATH_CORE_DETAIL_LIFETIME_HPP
#define PLAYMATH_CORE_DETAIL_LIFETIME_HPP

// After a member function's qualifiers, or after a parameter: the result points into that object, so clang
// warns when it outlives a temporary.
#if defined(__clang__)
#define PLAYMATH_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define PLAYMATH_DETAIL_LIFETIMEBOUND
#endif

#endif  // PLAYMATH_CORE_DETAIL_LIFETIME_HPP
