#ifndef PLAYMATH_DICE_DIE_HPP
#define PLAYMATH_DICE_DIE_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/matrix_float3x3.hpp>
#include <optional>
#include <utility>

#include "../core/detail/inlining.hpp"
#include "../core/detail/lifetime.hpp"
#include "../core/detail/quaternion.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "detail/chosen_results.hpp"
#include "detail/face_solid.hpp"
#include "detail/index_types.hpp"
#include "detail/lookup.hpp"
#include "detail/marker_solid.hpp"
#include "detail/mass.hpp"
#include "detail/mesh_solid.hpp"
#include "detail/read_batch.hpp"
#include "detail/read_one.hpp"
#include "detail/solid.hpp"
#include "detail/standard_solids.hpp"
#include "face.hpp"
#include "reading.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// The most faces of a die that `steer` takes: 256.
inline constexpr std::size_t max_steered_faces = detail::most_fitted_faces;

class Die;

namespace detail {
inline const Solid& solid_of(const Die& die) noexcept;
}  // namespace detail

/// The shape and numbering of a kind of die. It holds no position, so one Die serves any number of bodies.
/// Making or copying one allocates; no other member does. An orientation turns the die's frame into the
/// world's.
///
/// The built-in dice are centered on the origin and just fit the sphere around the d6, whose edge is 1.
class Die {
 public:
  /// The right-handed d6.
  Die() : Die(d6()) {}

  /// A cube that reads 1 to 3, each on two faces; opposite faces sum to 4.
  [[nodiscard]] static Die d3(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d3_planes(), handedness));
  }
  /// Reads 1 to 4 at the top corner: each face carries the value of the corner opposite it.
  [[nodiscard]] static Die d4(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d4_planes(), handedness, ReadFrom::bottom));
  }
  /// Reads 1 to 6. Right-handed: +X 3, -X 4, +Y 5, -Y 2, +Z 1, -Z 6. Left-handed swaps 3 and 4.
  [[nodiscard]] static Die d6(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d6_planes(), handedness));
  }
  /// Reads 1 to 8; opposite faces sum to 9.
  [[nodiscard]] static Die d8(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d8_planes(), handedness));
  }
  /// Reads 1 to 10; opposite faces sum to 11.
  [[nodiscard]] static Die d10(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d10_planes(), handedness));
  }
  /// Reads 0, 10, ... 90; opposite faces sum to 90. See `percentile`.
  [[nodiscard]] static Die d10_tens(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d10_tens_planes(), handedness));
  }
  /// Reads 1 to 12; opposite faces sum to 13.
  [[nodiscard]] static Die d12(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d12_planes(), handedness));
  }
  /// Reads 1 to 14; opposite faces sum to 15.
  [[nodiscard]] static Die d14(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d14_planes(), handedness));
  }
  /// Reads 1 to 16; opposite faces sum to 17.
  [[nodiscard]] static Die d16(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d16_planes(), handedness));
  }
  /// Reads 1 to 20; opposite faces sum to 21.
  [[nodiscard]] static Die d20(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d20_planes(), handedness));
  }
  /// Reads 1 to 24; opposite faces sum to 25.
  [[nodiscard]] static Die d24(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d24_planes(), handedness));
  }
  /// Reads 1 to 30; opposite faces sum to 31.
  [[nodiscard]] static Die d30(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::d30_planes(), handedness));
  }
  /// Reads -1, 0 or 1, each on two opposite faces.
  [[nodiscard]] static Die fudge(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::fudge_planes(), handedness));
  }
  /// Reads 1 (+Y) or 2 (-Y), and is cocked on its rim.
  [[nodiscard]] static Die coin(Handedness handedness = Handedness::right) {
    return Die(detail::standard_solid(detail::coin_planes(), handedness));
  }

  /// A die from two or more outward normals of any length, kept in their order. Where lying on a face would
  /// turn none upward, as with the four corners of a d4, the die is flat when a normal points straight up.
  /// Fails on a zero or non-finite normal, an `unlabelled` face, or two values on one normal.
  static Result<Die> from_faces(Span<const Face> faces, ReadFrom read_from = ReadFrom::top) {
    if (faces.size() > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_faces(solid, faces);
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// A die from a convex collider with three indices and one value (or `unlabelled`) for each triangle, at
  /// any scale and position and in any winding. Triangles of one value within 4 degrees of each other make a
  /// plane. A plane under a quarter of the largest one's area is a bevel, labelled or not; the other labelled
  /// planes are the faces, in order of value. Fails on sizes that disagree, an index out of range, a
  /// non-finite vertex, a flat mesh, or no labelled face.
  static Result<Die> from_mesh(Span<const glm::vec3> vertices, Span<const std::uint32_t> indices,
                               Span<const int> triangle_values, ReadFrom read_from = ReadFrom::top) {
    if (triangle_values.size() > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_mesh(solid, {vertices, indices, triangle_values});
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// The same, for a container or an array of any other integer type, such as `std::uint16_t` or `int`.
  template <class Indices, detail::IfOtherIndices<Indices> = 0>
  static Result<Die> from_mesh(Span<const glm::vec3> vertices, const Indices& indices,
                               Span<const int> triangle_values, ReadFrom read_from = ReadFrom::top) {
    const Result<detail::Vector<std::uint32_t>> converted = detail::to_uint32_indices(indices);
    if (!converted) return converted.error();
    return from_mesh(vertices, *converted, triangle_values, read_from);
  }

  /// A die from a convex collider, as for `from_mesh`, and a marker on or near each number. A marker labels
  /// the face that it is over; the other planes are unlabelled. A tetrahedron is always read from the bottom,
  /// and a marker near one of its corners gives the value shown when that corner is up.
  ///
  /// Fails as `from_mesh` does, and with the marker's index on one that is not finite, `unlabelled`, far from
  /// every face or on an edge (`out_of_range`), or the second on its face (`repeated`).
  static Result<Die> from_markers(Span<const glm::vec3> vertices, Span<const std::uint32_t> indices,
                                  Span<const Marker> markers, ReadFrom read_from = ReadFrom::top) {
    if (indices.size() / 3 > max_triangles) return detail::too_many_triangles;
    detail::Solid solid;
    solid.read_from = read_from;
    const Result<void> filled = detail::fill_from_markers(solid, vertices, indices, markers);
    if (!filled) return filled.error();
    return Die(std::move(solid));
  }

  /// The same, for a container or an array of any other integer type.
  template <class Indices, detail::IfOtherIndices<Indices> = 0>
  static Result<Die> from_markers(Span<const glm::vec3> vertices, const Indices& indices,
                                  Span<const Marker> markers, ReadFrom read_from = ReadFrom::top) {
    const Result<detail::Vector<std::uint32_t>> converted = detail::to_uint32_indices(indices);
    if (!converted) return converted.error();
    return from_markers(vertices, *converted, markers, read_from);
  }

  /// This die with other values, one for each of `faces()` in that order, which stays. Values may repeat.
  /// Fails on another count, an `unlabelled` value, or two values on one normal.
  Result<Die> with_values(Span<const int> values) const {
    detail::Solid solid = solid_;
    const Result<void> renumbered = detail::renumber(solid, values);
    if (!renumbered) return renumbered.error();
    return Die(std::move(solid));
  }

  /// The faces, with unit normals.
  [[nodiscard]] Span<const Face> faces() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.faces;
  }
  Span<const Face> faces() const&& = delete;

  /// The corners, for a convex hull collider or a render mesh. Empty after `from_faces`.
  [[nodiscard]] Span<const glm::vec3> vertices() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.vertices;
  }
  Span<const glm::vec3> vertices() const&& = delete;

  /// Three for each triangle a, b, c, wound so that cross(b - a, c - a) points outward.
  [[nodiscard]] Span<const std::uint32_t> indices() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.indices;
  }
  Span<const std::uint32_t> indices() const&& = delete;

  /// For each triangle, its index in `faces()`, or `no_face` on a bevel or a rim.
  [[nodiscard]] Span<const int> triangle_faces() const& noexcept PLAYMATH_DETAIL_LIFETIMEBOUND {
    return solid_.triangle_faces;
  }
  Span<const int> triangle_faces() const&& = delete;

  /// Which face carries the result.
  [[nodiscard]] ReadFrom read_from() const noexcept { return solid_.read_from; }

  /// The center of mass in the die's frame; the origin unless the die came from a mesh.
  [[nodiscard]] glm::vec3 center() const noexcept { return glm::vec3(solid_.center); }

  /// From `center()` to the farthest vertex: 0.866 for the built-in dice, and 1 after `from_faces`.
  [[nodiscard]] float radius() const noexcept { return static_cast<float>(solid_.radius); }

  /// The volume of the solid; 0 after `from_faces`. It takes time in proportion to the triangles.
  [[nodiscard]] float volume() const noexcept { return static_cast<float>(detail::mass_of(solid_).volume); }

  /// The inertia tensor of an even solid of mass 1, about `center()` and in the die's frame: multiply it by
  /// the mass. It is diagonal for the built-in dice, and 0 after `from_faces`. It costs what `volume` does.
  [[nodiscard]] glm::mat3 inertia() const noexcept { return glm::mat3(detail::mass_of(solid_).inertia); }

  /// The world position of the vertex that is lowest along `table.up`, when the die's origin is at
  /// `position`. Nothing after `from_faces`, for a non-finite position, and where `read` would be invalid.
  [[nodiscard]] std::optional<glm::vec3> lowest_point(glm::vec3 position, glm::quat orientation,
                                                      const Table& table = {}) const noexcept {
    if (solid_.vertices.empty() || !playmath::detail::is_finite(position) ||
        !detail::validate(orientation, table)) {
      return std::nullopt;
    }
    const glm::dquat turn = detail::to_unit_double(orientation);
    const glm::dvec3 lowest = detail::lowest_vertex(solid_, detail::reversed(turn) * glm::dvec3(table.up));
    return glm::vec3(glm::dvec3(position) + turn * lowest);
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  std::optional<glm::vec3> lowest_point(glm::vec3, const glm::mat<Size, Size, T, Q>&,
                                        const Table& = {}) const = delete;

  /// What the die shows. The orientation need not be unit. The reading is `invalid` if the length of the
  /// orientation or of `table.up` is not from 1e-15 to 1e15, or `table.max_tilt` is negative or not finite.
  [[nodiscard]] PLAYMATH_DETAIL_ALWAYS_INLINE Reading read(glm::quat orientation,
                                                           const Table& table = {}) const noexcept {
    return detail::read_one(lookup_, orientation, table);
  }

  /// GLM would turn a scaled matrix into a wrong quaternion: remove the scale, then use `glm::quat_cast`.
  template <glm::length_t Size, class T, glm::qualifier Q>
  Reading read(const glm::mat<Size, Size, T, Q>&, const Table& = {}) const = delete;

  /// Reads many dice into the start of `out`, as single calls would, except within rounding of a tie or of
  /// the tilt limit. Fails only if `out` is shorter than `orientations`.
  PLAYMATH_DETAIL_ALWAYS_INLINE Result<void> read(Span<const glm::quat> orientations, Span<Reading> out,
                                                  const Table& table = {}) const noexcept {
    if (out.size() < orientations.size()) {
      return Error{ErrorCode::size_mismatch, "out needs room for one reading for each orientation"};
    }
    detail::read_batch(lookup_, orientations, out.data(), table);
    return {};
  }

  /// A symmetry S of the solid, about `center()`, with `read(landed * S).value == wanted`. Draw the mesh at
  /// `orientation * S` throughout a roll that ends at `landed`. A die that landed cocked stays cocked. Fails
  /// with `not_found` if no face has the value, `bad_shape` if the solid has no such symmetry, `over_limit`
  /// past `max_steered_faces`, and where `read` would be invalid.
  Result<glm::quat> steer(glm::quat landed, int wanted, const Table& table = {}) const noexcept {
    if (const Result<void> valid = validate(landed, wanted, table); !valid) return valid.error();
    if (solid_.faces.size() > max_steered_faces) {
      return Error{ErrorCode::over_limit, "the die has more than dice::max_steered_faces faces"};
    }
    const glm::dvec3 up =
        detail::reversed(detail::to_unit_double(landed)) * glm::normalize(glm::dvec3(table.up));
    return detail::steering(solid_, up, wanted, detail::flat_cosine(table.max_tilt));
  }

  template <glm::length_t Size, class T, glm::qualifier Q>
  Result<glm::quat> steer(const glm::mat<Size, Size, T, Q>&, int, const Table& = {}) const = delete;

  /// An orientation in which the die lies on the table and shows the value. Fails with `not_found` if no face
  /// has the value, `bad_shape` if lying on a face never shows it, and on a table that `read` would refuse.
  Result<glm::quat> orientation_showing(int value, const Table& table = {}) const noexcept {
    if (const Result<void> valid = validate(playmath::detail::identity_quat<float>(), value, table); !valid) {
      return valid.error();
    }
    return detail::resting_orientation(solid_, glm::normalize(glm::dvec3(table.up)), value);
  }

 private:
  friend const detail::Solid& detail::solid_of(const Die& die) noexcept;

  explicit Die(detail::Solid solid) : lookup_(detail::lookup_for(solid)), solid_(std::move(solid)) {}

  Result<void> validate(const glm::quat& orientation, int value, const Table& table) const noexcept {
    if (const Result<void> readable = detail::validate(orientation, table); !readable) return readable;
    for (const Face& face : solid_.faces) {
      if (face.value == value) return {};
    }
    return Error{ErrorCode::not_found, "no face of the die has this value"};
  }

  detail::Lookup lookup_;
  detail::Solid solid_;
};

inline const detail::Solid& detail::solid_of(const Die& die) noexcept { return die.solid_; }

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_DIE_HPP
