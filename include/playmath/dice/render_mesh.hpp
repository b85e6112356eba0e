#ifndef PLAYMATH_DICE_RENDER_MESH_HPP
#define PLAYMATH_DICE_RENDER_MESH_HPP

#include <cstddef>
#include <cstdint>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "../core/detail/cell_table.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/version.hpp"
#include "atlas.hpp"
#include "detail/bevel.hpp"
#include "detail/face_plan.hpp"
#include "detail/surface.hpp"
#include "die.hpp"
#include "draw_options.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace dice {

/// Indexed triangles in the die's frame, ready for a vertex buffer.
struct RenderMesh {
  std::vector<glm::vec3> positions;    ///< A point on a seam of normals or `uvs` is listed for each side.
  std::vector<glm::vec3> normals;      ///< One for each position: flat on a face, and rounded over a bevel.
  std::vector<glm::vec2> uvs;          ///< One for each position.
  std::vector<std::uint32_t> indices;  ///< Three for each triangle, wound as `Die::indices()` are.
  std::vector<int> triangle_values;    ///< For `Die::from_mesh`: the face's value, or `unlabelled`.
};

namespace detail {

/// Gives a surface its texture coordinates, and shares the vertices that agree in everything.
class MeshBuilder {
 public:
  MeshBuilder(const Solid& solid, const Surface& surface, const Bevel& bevel, const Atlas& atlas, bool v_up)
      : solid_(solid), surface_(surface), bevel_(bevel), atlas_(atlas), v_up_(v_up) {}

  /// The atlas has a cell for each of the plan's prints.
  void add_face_triangle(Span<const Corner> triangle, const FacePlan& plan) {
    glm::dvec3 toward(0);
    for (const Corner corner : triangle) toward += surface_.points[corner.point];
    std::uint32_t nearest = 0;
    for (std::uint32_t i = 1; i < plan.prints.size(); ++i) {
      if (glm::dot(plan.prints[i].corner - plan.prints[nearest].corner, toward) > 0) nearest = i;
    }
    const Print& print = plan.prints[nearest];
    const AtlasCell cell = atlas_.cell(print.value).value_or(AtlasCell{});
    for (const Corner corner : triangle) {
      const glm::dvec3 offset =
          (surface_.points[corner.point] - print.center) * (double{cell.radius} / print.room);
      const glm::dvec2 in_cell(glm::dot(offset, print.right), -glm::dot(offset, print.up));
      add_corner(corner, nearest, cell.center + glm::vec2(in_cell));
    }
    mesh_.triangle_values.push_back(solid_.faces[triangle[0].side].value);
  }

  void add_blank_triangle(Span<const Corner> triangle) {
    for (const Corner corner : triangle) add_corner(corner, no_print, atlas_.blank());
    mesh_.triangle_values.push_back(unlabelled);
  }

  RenderMesh finish() noexcept { return std::move(mesh_); }

 private:
  static constexpr std::uint32_t no_print = 3;

  void add_corner(Corner corner, std::uint32_t print, glm::vec2 uv) {
    const auto next = static_cast<std::uint32_t>(mesh_.positions.size());
    const std::uint32_t vertex =
        vertices_.find_or_insert(pair_key(4 * corner.point + print, corner.side), next);
    mesh_.indices.push_back(vertex);
    if (vertex != next) return;
    mesh_.positions.push_back(glm::vec3(solid_.center + bevel_.position(surface_, corner)));
    mesh_.normals.push_back(glm::vec3(bevel_.normal(surface_, corner)));
    mesh_.uvs.push_back({uv.x, v_up_ ? 1 - uv.y : uv.y});
  }

  const Solid& solid_;
  const Surface& surface_;
  const Bevel& bevel_;
  const Atlas& atlas_;
  bool v_up_;
  playmath::detail::CellTable<std::uint32_t> vertices_;
  RenderMesh mesh_;
};

inline Result<void> check_fit(Span<const FacePlan> plans, const Atlas& atlas) noexcept {
  for (std::size_t face = 0; face < plans.size(); ++face) {
    for (const Print& print : plans[face].prints) {
      const std::optional<AtlasCell> cell = atlas.cell(print.value);
      if (!cell) {
        return Error{ErrorCode::not_found, "the atlas lacks a value of this die; make it for this die too",
                     face};
      }
      if (double{cell->radius} * print.reach > double{cell->upper.x - cell->center.x} * print.room) {
        return Error{ErrorCode::size_mismatch,
                     "a face is too long for the atlas's cells; make the atlas for this die too", face};
      }
    }
  }
  return {};
}

/// A bevel can shrink a small face until it counts as a bevel itself, or put a large blank plane on top.
inline Result<void> check_reads_alike(const Solid& solid, const RenderMesh& mesh) {
  Solid again;
  again.read_from = solid.read_from;
  const auto rests = [](const Solid& of) {
    std::size_t count = 0;
    for (const Aim& aim : of.aims) count += aim.rest_sign != 0 ? 1U : 0U;
    return count;
  };
  if (fill_from_mesh(again, {mesh.positions, mesh.indices, mesh.triangle_values}) &&
      again.faces.size() == solid.faces.size() && rests(again) == rests(solid)) {
    return {};
  }
  return Error{ErrorCode::out_of_range,
               "the bevel is so wide that the die would read differently; narrow it"};
}

}  // namespace detail

/// The die with its numbers mapped from an atlas that was made for it. Passed to `Die::from_mesh` with
/// `die.read_from()`, the mesh gives the die's values and states.
///
/// Fails as `face_layouts` does; with `not_found` or `size_mismatch` if the atlas does not fit the die; and,
/// given a bevel, with `bad_shape` if the die's mesh is not closed, or `out_of_range` if it would change how
/// the die reads.
inline Result<RenderMesh> render_mesh(const Die& die, const Atlas& atlas, const DrawOptions& options = {}) {
  const detail::Solid& solid = detail::solid_of(die);
  if (solid.vertices.empty()) return detail::no_mesh;
  const detail::Vector<detail::FacePlan> plans = detail::plan_faces(solid, options);
  if (const Result<void> valid = detail::validate_bevel(plans, options.bevel); !valid) return valid.error();
  if (const Result<void> fits = detail::check_fit(plans, atlas); !fits) return fits.error();
  const detail::Surface surface = detail::surface_of(solid, plans);
  detail::Bevel bevel{double{options.bevel}, {}, {}};
  if (const Result<void> filled = detail::fill_bevel(bevel, surface); !filled) return filled.error();

  detail::MeshBuilder builder(solid, surface, bevel, atlas, options.v_up);
  for (std::size_t i = 0; i < surface.corners.size(); i += 3) {
    const std::uint32_t side = surface.corners[i].side;
    if (side < plans.size()) {
      builder.add_face_triangle({&surface.corners[i], 3}, plans[side]);
    } else {
      builder.add_blank_triangle({&surface.corners[i], 3});
    }
  }
  for (std::size_t i = 0; i < bevel.corners.size(); i += 3)
    builder.add_blank_triangle({&bevel.corners[i], 3});
  RenderMesh mesh = builder.finish();
  if (options.bevel > 0) {
    if (const Result<void> alike = detail::check_reads_alike(solid, mesh); !alike) return alike.error();
  }
  return mesh;
}

}  // namespace dice
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_DICE_RENDER_MESH_HPP
