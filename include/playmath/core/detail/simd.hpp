#ifndef PLAYMATH_CORE_DETAIL_SIMD_HPP
#define PLAYMATH_CORE_DETAIL_SIMD_HPP

// The vector layer. Only the files in simd/ hold intrinsics or test for an instruction set; each backend
// defines the same types and operations. Code that uses them goes in `inline namespace PLAYMATH_DETAIL_SIMD`.
// No stored type holds one of them: their sizes and alignments depend on the compiler's flags. Loads and
// stores need only the alignment of one lane. A mask has all bits set in a lane, or none.
//
// Wide is `Wide::lanes` floats, for one item a lane: 8 with AVX2, 1 in plain C++, otherwise 4.
// Quad is four floats, for one vector or quaternion. Both have splat, splat_bits, load, store and:
//   + - * /, square_root, magnitude     lane by lane
//   multiply_add(a, b, c)               a * b + c, rounded once if `has_fma`; also for float and double
//   lesser, greater                     lane by lane; unspecified for NaN, and for 0 against -0
//   & | ^, and_not(a, b) = a & ~b       on the bits
//   < <=                                give a mask
//   bits_less                           a mask from comparing the bits as signed integers, which fast-math
//                                       leaves alone
//   select(mask, a, b)                  a where the mask is set, b elsewhere
//   lane_flags(mask)                    bit i for lane i
//   integer_bits                        each lane as a 32-bit integer, which it must fit, rounded toward zero
//
// Wide alone:
//   load_columns(rows, columns)         reads a row of 2 or 4 floats for each lane, and transposes them
//   store_rows(table, offsets, last, rows)
//                                       writes a row of 16 bytes for each lane: the one at that lane's byte
//                                       offset (as bits) in the table, ending in that lane of `last`
//
// Quad alone has of, first and:
//   mixed<A, B, C, D>(low, high)        low[A], low[B], high[C], high[D]; `shuffled` takes all from one
//   interleaved<Half>(a, b)             a[0], b[0], a[1], b[1] for half 0, and likewise for half 1
//   spread<Lane>, spread_greatest       one lane in all four
//   negated<Lanes...>                   with the signs of those lanes changed
//   sign_flags                          bit i for the sign bit of lane i
//
// Triples is `Wide::lanes` points of three packed floats, in whichever order of lanes suits the backend. It
// has splat(x, y, z), load, store, + - *, multiply_add and:
//   spread<Axis>                        one coordinate of each point in all three of its places
//
// IntQuad is four 32-bit integers. It has of, splat, load, + (which wraps), | ^, == (a mask) and:
//   truncated(quad)                     as integer_bits
//   bytes_at_most(a, limits)            a mask: no byte of the lane is above its limit, which is below 128
//   lane_flags(a, b, c, d)              16 bits, from four masks
//   saturated_bytes                     one word, whose byte i is lane i held within 0 to 255
//   lesser_bytes(a, b)                  the bytewise minimum of two plain words
//
// DoublePair is two doubles. It has load_aligned (from a multiple of 16 bytes), + *, multiply_add and:
//   of_halves(word), pair_of(a, b)      two signed 32-bit integers, the word's low half first
//   swapped                             with its lanes exchanged
//   pinned                              as in strict.hpp: no arithmetic is fused or reordered across it
//   sorted_halves(word, shift)          the lesser and the greater half of a 64-bit word, each shifted right
//                                       by 1 to 31 bits and put in both lanes
//   store_floats(to)                    writes both lanes, rounded to float
//
// WordQuad and DoubleQuad fill 256 bits, and are defined only if `has_256_bit_vectors`: see simd/avx2.hpp.
#include "simd/avx2.hpp"
#include "simd/common.hpp"
#include "simd/neon.hpp"
#include "simd/scalar.hpp"
#include "simd/sse2.hpp"
#include "simd/target.hpp"
#include "simd/transpose.hpp"
#include "simd/wasm.hpp"

#endif  // PLAYMATH_CORE_DETAIL_SIMD_HPP
