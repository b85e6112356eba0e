#ifndef PLAYMATH_DICE_DETAIL_READ_BATCH_HPP
#define PLAYMATH_DICE_DETAIL_READ_BATCH_HPP

#include <cstddef>
#include <cstdint>

#include "../../core/detail/inlining.hpp"
#include "../../core/detail/simd.hpp"
#include "../../core/span.hpp"
#include "../../core/version.hpp"
#include "../reading.hpp"
#include "local_up.hpp"
#include "lookup.hpp"
#include "read_one.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice::detail {

inline namespace PLAYMATH_DETAIL_SIMD {

using playmath::detail::Wide;

// One die a lane.

struct Matches {
  Wide offset;  ///< As bits: where in `Lookup::readings` the reading is, in bytes.
  Wide rest;
};

inline Wide offset_of_key(std::uint32_t key) noexcept {
  return Wide::splat_bits(key * std::uint32_t{sizeof(Reading)});
}

PLAYMATH_DETAIL_ALWAYS_INLINE Wide sign_offsets(const LocalUp<Wide>& up) noexcept {
  const Wide zero = Wide::splat(0);
  return ((up.x < zero) & offset_of_key(negative_x_key)) | ((up.y < zero) & offset_of_key(negative_y_key)) |
         ((up.z < zero) & offset_of_key(negative_z_key));
}

struct CubeSearch {
  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const Wide x = magnitude(up.x);
    const Wide y = magnitude(up.y);
    const Wide z = magnitude(up.z);
    const Wide x_or_y = greater(x, y);
    // Candidates 2 and 3 are both Z.
    const Wide axis =
        ((x < y) & offset_of_key(candidate_key)) | ((x_or_y < z) & offset_of_key(2 * candidate_key));
    return {axis | sign_offsets(up), greater(x_or_y, z)};
  }
};

/// The candidates of an octant or quadrant search, each in every lane.
struct Candidates {
  Wide x[most_candidates];
  Wide y[most_candidates];
  Wide z[most_candidates];

  explicit Candidates(const Lookup& lookup) noexcept {
    for (std::size_t i = 0; i < most_candidates; ++i) {
      x[i] = Wide::splat(lookup.candidates.x[i]);
      y[i] = Wide::splat(lookup.candidates.y[i]);
      z[i] = Wide::splat(lookup.candidates.z[i]);
    }
  }
};

/// Two semi-finals and a final between four scores. The masks are set where the later one won.
struct Knockout {
  Wide first_semi, second_semi, last, best;

  PLAYMATH_DETAIL_ALWAYS_INLINE Knockout(Wide a, Wide b, Wide c, Wide d) noexcept
      : first_semi(a < b),
        second_semi(c < d),
        last(greater(a, b) < greater(c, d)),
        best(greater(greater(a, b), greater(c, d))) {}

  PLAYMATH_DETAIL_ALWAYS_INLINE Wide winner_of(Wide a, Wide b, Wide c, Wide d) const noexcept {
    return select(last, select(second_semi, d, c), select(first_semi, b, a));
  }

  PLAYMATH_DETAIL_ALWAYS_INLINE Wide offset() const noexcept {
    return (select(last, second_semi, first_semi) & offset_of_key(candidate_key)) |
           (last & offset_of_key(2 * candidate_key));
  }
};

struct OctantSearch {
  Candidates aims;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const Wide x = magnitude(up.x);
    const Wide y = magnitude(up.y);
    const Wide z = magnitude(up.z);
    const auto score = [&](std::size_t i) { return aims.x[i] * x + aims.y[i] * y + aims.z[i] * z; };
    const Knockout knockout(score(0), score(1), score(2), score(3));
    return {knockout.offset() | sign_offsets(up), knockout.best};
  }
};

struct QuadrantSearch {
  Candidates aims;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    const auto yz_part = [&](std::size_t i) { return aims.y[i] * up.y + aims.z[i] * up.z; };
    const Wide parts[] = {yz_part(0), yz_part(1), yz_part(2), yz_part(3)};
    const Wide x = magnitude(up.x);
    const auto score = [&](std::size_t i) { return aims.x[i] * x + magnitude(parts[i]); };
    const Knockout knockout(score(0), score(1), score(2), score(3));
    const Wide zero = Wide::splat(0);
    const Wide is_negative = knockout.winner_of(parts[0], parts[1], parts[2], parts[3]) < zero;
    return {knockout.offset() | ((up.x < zero) & offset_of_key(negative_x_key)) |
                (is_negative & offset_of_key(negative_y_key)),
            knockout.best};
  }
};

struct EveryFaceSearch {
  const Lookup& lookup;

  PLAYMATH_DETAIL_ALWAYS_INLINE Matches operator()(const LocalUp<Wide>& up) const noexcept {
    Wide best = Wide::splat(lowest_score);
    Wide rest = best;
    Wide winner = Wide::splat(0);
    for (const AimBlock<widest_register>& face : lookup.repeated) {
      const Wide score = Wide::load(face.x) * up.x + Wide::load(face.y) * up.y + Wide::load(face.z) * up.z;
      winner = greater(winner, (best < score) & Wide::load(face.key));
      best = greater(best, score);
      rest = greater(rest, score * Wide::load(face.rest_sign));
    }
    return {integer_bits(winner * Wide::splat(sizeof(Reading))), rest};
  }
};

/// Reads whole registers of dice until one holds an invalid orientation, and returns how many dice it read.
template <class Up, class FaceSearch>
std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out, Up to_local,
                       FaceSearch search, float least_flat) noexcept {
  static_assert(sizeof(Reading) == 16 && offsetof(Reading, cos_tilt) == 12 && Wide::lanes <= widest_register);
  const auto* readings = reinterpret_cast<const unsigned char*>(lookup.readings.data());
  std::size_t done = 0;
  for (; done + Wide::lanes <= orientations.size(); done += Wide::lanes) {
    Wide q[4];
    load_columns(floats_of(orientations.data() + done), q);
    const LocalUp<Wide> up = to_local(q[w_lane], q[x_lane], q[y_lane], q[z_lane]);
    if (lane_flags(bits_less(up.length, Wide::splat(least_square)) |
                   bits_less(Wide::splat(greatest_square), up.length)) != 0)
      break;

    const Matches matches = search(up);
    const Wide cosine = lesser(matches.rest / up.length, Wide::splat(1));
    const Wide offset =
        matches.offset | ((matches.rest < Wide::splat(least_flat) * up.length) & offset_of_key(cocked_key));
    store_rows(readings, offset, cosine, out + done);
  }
  return done;
}

template <class Up>
std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out, Up to_local,
                       float least_flat) noexcept {
  if (lookup.search.kind == Search::cube)
    return read_lanes(lookup, orientations, out, to_local, CubeSearch{}, least_flat);
  if (lookup.search.kind == Search::octant) {
    return read_lanes(lookup, orientations, out, to_local, OctantSearch{Candidates(lookup)}, least_flat);
  }
  if (lookup.search.kind == Search::quadrant) {
    return read_lanes(lookup, orientations, out, to_local, QuadrantSearch{Candidates(lookup)}, least_flat);
  }
  return read_lanes(lookup, orientations, out, to_local, EveryFaceSearch{lookup}, least_flat);
}

inline std::size_t read_lanes(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out,
                              const Table& table) noexcept {
  if (!is_usable(table) || lookup.search.kind == Search::none) return 0;
  const float least_flat = flat_cosine(table.max_tilt);
  const glm::vec3 up = unit_up(table);
  if (is_axis(up.y, up.x, up.z)) return read_lanes(lookup, orientations, out, UpIsY{}, least_flat);
  if (is_axis(up.z, up.x, up.y)) return read_lanes(lookup, orientations, out, UpIsZ{}, least_flat);
  return read_lanes(lookup, orientations, out,
                    UpIsAny<Wide>{Wide::splat(up.x), Wide::splat(up.y), Wide::splat(up.z)}, least_flat);
}

/// `out` has room for every orientation.
inline void read_batch(const Lookup& lookup, Span<const glm::quat> orientations, Reading* out,
                       const Table& table) noexcept {
  const std::size_t count = orientations.size();
  for (std::size_t done = 0; done < count;) {
    done += read_lanes(lookup, orientations.subspan(done, count - done), out + done, table);
    // The last few dice, or a register's worth with an invalid one among them.
    for (const std::size_t end = done + Wide::lanes; done < end && done < count; ++done) {
      out[done] = read_one(lookup, orientations[done], table);
    }
  }
}

}  // namespace PLAYMATH_DETAIL_SIMD

}  // namespace dice::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DETAIL_READ_BATCH_HPP
