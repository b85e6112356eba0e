# Shows Doxygen a header as its users see it. Lines are emptied, never deleted, so that warnings name the right one.
s/^inline namespace PLAYMATH_DETAIL_NAMESPACE \{$//
s/^\}  \/\/ namespace PLAYMATH_DETAIL_NAMESPACE$//
s/PLAYMATH_DETAIL_(ALWAYS_INLINE|NEVER_INLINE|LIFETIMEBOUND)//
s/PLAYMATH_DETAIL_DROPS_Z/\/** Deprecated, since it drops z: pass `xz(position)`. *\//
