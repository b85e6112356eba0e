#include <map>
#include <set>
#include <tuple>

#include "meshes.hpp"

using namespace dice_tests;

namespace {

std::vector<Die> dice_of(const std::vector<support::NamedDie>& set) {
  std::vector<Die> dice;
  dice.reserve(set.size());
  for (const support::NamedDie& named : set) dice.push_back(named.die);
  return dice;
}

/// How far inside an outline a point is.
float room_in(const std::vector<glm::vec3>& outline, const glm::vec3& normal, const glm::vec3& point) {
  float room = 1e30F;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec3 edge = outline[(i + 1) % outline.size()] - outline[i];
    room = std::min(room, glm::dot(glm::normalize(glm::cross(normal, edge)), point - outline[i]));
  }
  return room;
}

/// The texture coordinates where a ray along -normal through a point first meets the mesh.
glm::vec2 uv_under(const RenderMesh& mesh, const glm::vec3& point, const glm::vec3& normal) {
  glm::vec2 uv(-1);
  float least_outside = 1e-3F;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return glm::dvec3(mesh.positions[mesh.indices[i + k]] - point);
    };
    const auto across = [&](std::size_t k) {
      return glm::dot(glm::cross(corner((k + 1) % 3), corner((k + 2) % 3)), glm::dvec3(normal));
    };
    const double whole = across(0) + across(1) + across(2);
    if (whole < 1e-12) continue;
    const glm::vec3 weights(glm::dvec3(across(0), across(1), across(2)) / whole);
    const float outside = -std::min({weights.x, weights.y, weights.z});
    if (outside >= least_outside) continue;
    least_outside = outside;
    uv =
        glm::mat3x2(mesh.uvs[mesh.indices[i]], mesh.uvs[mesh.indices[i + 1]], mesh.uvs[mesh.indices[i + 2]]) *
        weights;
  }
  return uv;
}

/// Whether each edge, told by the bits of its ends, is used once in each direction.
bool is_watertight(const RenderMesh& mesh) {
  using Point = std::tuple<float, float, float>;
  const auto point = [&](std::size_t i) {
    const glm::vec3& at = mesh.positions[mesh.indices[i]];
    return Point(at.x, at.y, at.z);
  };
  std::set<std::pair<Point, Point>> edges;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    if (!edges.emplace(point(i), point(i % 3 == 2 ? i - 2 : i + 1)).second) return false;
  }
  return std::all_of(edges.begin(), edges.end(), [&](const auto& edge) {
    return edges.count({edge.second, edge.first}) == 1;
  });
}

/// Everything that a render mesh promises. The screen's right is worked out as each kind of engine does it.
void check_mesh(const Die& die, const Atlas& atlas, const DrawOptions& options, Handedness engine) {
  const RenderMesh mesh = *render_mesh(die, atlas, options);
  REQUIRE(mesh.normals.size() == mesh.positions.size());
  REQUIRE(mesh.uvs.size() == mesh.positions.size());
  REQUIRE(mesh.indices.size() == 3 * mesh.triangle_values.size());
  CHECK(is_watertight(mesh));

  int faults = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const auto corner = [&](std::size_t k) { return mesh.positions[mesh.indices[i - i % 3 + k]]; };
    const glm::vec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    const glm::vec3& normal = mesh.normals[mesh.indices[i]];
    faults += glm::dot(across, corner(0) - die.center()) < 0 || glm::dot(across, normal) < 0;
    faults += std::abs(glm::length(normal) - 1) > 1e-5F;
    // A triangle stays within one cell, which is the blank one unless it is on a face.
    const auto cell_at = [&](std::size_t at) {
      const glm::vec2 uv = mesh.uvs[mesh.indices[at]];
      const glm::ivec2 grid(glm::vec2(uv.x, options.v_up ? 1 - uv.y : uv.y) *
                            static_cast<float>(atlas.columns()));
      return static_cast<std::size_t>(grid.y) * atlas.columns() + static_cast<std::size_t>(grid.x);
    };
    faults += cell_at(i) != cell_at(i - i % 3);
    faults += (cell_at(i) < atlas.cells().size()) != (mesh.triangle_values[i / 3] != unlabelled);
  }
  CHECK(faults == 0);

  const std::vector<FaceLayout> layouts = *face_layouts(die, options);
  float uv_error = 0;
  for (std::size_t face = 0; face < layouts.size(); ++face) {
    const glm::vec3 forward = -die.faces()[face].normal;
    for (const Label& label : layouts[face].labels) {
      const glm::vec3 right =
          engine == Handedness::right ? glm::cross(forward, label.up) : glm::cross(label.up, forward);
      const AtlasCell cell = *atlas.cell(label.value);
      for (const glm::vec2& step : {glm::vec2(0, 0), glm::vec2(0.9F, 0), glm::vec2(-0.3F, 0.9F)}) {
        glm::vec2 uv =
            uv_under(mesh, label.center + (right * step.x + label.up * step.y) * label.radius, -forward);
        if (options.v_up) uv.y = 1 - uv.y;
        const glm::vec2 expected = cell.center + glm::vec2(step.x, -step.y) * cell.radius;
        uv_error = std::max(uv_error, glm::distance(uv, expected) / cell.radius);
      }
      faults += glm::distance(right, label.right) > 1e-5F;
    }
  }
  CHECK(uv_error < 0.01F);
  CHECK(faults == 0);

  const Die again = *Die::from_mesh(mesh.positions, mesh.indices, mesh.triangle_values, die.read_from());
  Rng rng(1);
  for (const Face& face : die.faces()) {
    for (const glm::quat& q :
         {leaned(turned_up(-face.normal, rng), degree), support::uniform_rotation(rng)}) {
      faults += again.read(q).state != die.read(q).state;
      faults += again.read(q).value != die.read(q).value && expected_reading(die, q).lead > 1e-3;
    }
  }
  CHECK(faults == 0);
}

}  // namespace

TEST_CASE("A label is the largest circle on its face, and points as on real dice") {
  const std::map<std::string, std::size_t> corners{{"d4", 3},  {"d8", 3},  {"d12", 5},
                                                   {"d16", 3}, {"d20", 3}, {"coin", 24}};
  for (const support::NamedDie& named : support::all_dice()) {
    INFO(named.name);
    const std::vector<FaceLayout> layouts = *face_layouts(named.die);
    const std::vector<FaceLayout> bevelled = *face_layouts(named.die, {0.1F});
    REQUIRE(layouts.size() == named.die.faces().size());
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const Face& face = named.die.faces()[i];
      const std::vector<glm::vec3>& outline = layouts[i].outline;
      CHECK(outline.size() == (corners.count(named.name) != 0 ? corners.at(named.name) : 4));
      for (const glm::vec3& corner : bevelled[i].outline) {
        CHECK(room_in(outline, face.normal, corner) == Approx(0.1).margin(1e-5));
      }
      if (named.name == "d4") continue;

      REQUIRE(layouts[i].labels.size() == 1);
      const Label& label = layouts[i].labels[0];
      CHECK(label.value == face.value);
      CHECK(std::abs(glm::dot(face.normal, label.center - outline[0])) < 1e-5F);
      for (std::size_t k = 0; k < outline.size(); ++k) {  // it touches every edge
        const glm::vec3 along = glm::normalize(outline[(k + 1) % outline.size()] - outline[k]);
        CHECK(glm::dot(glm::cross(face.normal, along), label.center - outline[k]) == Approx(label.radius));
      }
      CHECK(bevelled[i].labels[0].radius == Approx(label.radius - 0.1F));

      // Up is an axis of symmetry: through a corner, or on a square and a disc through an edge.
      float reach_up = 0;
      for (const glm::vec3& corner : outline) {
        const glm::vec3 mirrored = corner - label.right * (2 * glm::dot(corner - label.center, label.right));
        CHECK(std::abs(room_in(outline, face.normal, mirrored)) < 1e-5F);
        reach_up = std::max(reach_up, glm::dot(corner - label.center, label.up));
      }
      const bool on_edge =
          named.name == "d3" || named.name == "d6" || named.name == "fudge" || named.name == "coin";
      CHECK((reach_up < 1.001F * label.radius) == on_edge);
      if (named.name == "d10" || named.name == "d14" || named.name == "d16")
        CHECK(label.up.y * face.normal.y > 0);
    }
  }
}

TEST_CASE("The three upright numbers of a d4 at rest are its reading") {
  const Die d4 = Die::d4(GENERATE(Handedness::right, Handedness::left));
  const std::vector<FaceLayout> layouts = *face_layouts(d4, {0.05F});
  for (int value = 1; value <= 4; ++value) {
    const glm::quat lying = *d4.orientation_showing(value);
    std::vector<int> upright;
    for (std::size_t face = 0; face < 4; ++face) {
      const std::vector<Label>& labels = layouts[face].labels;
      REQUIRE(labels.size() == 3);
      for (std::size_t i = 0; i < 3; ++i) {
        if ((lying * labels[i].up).y > 0.9F && (lying * labels[i].center).y > 0)
          upright.push_back(labels[i].value);
        CHECK(room_in(layouts[face].outline, d4.faces()[face].normal, labels[i].center) ==
              Approx(labels[i].radius));
        CHECK(glm::distance(labels[i].center, labels[(i + 1) % 3].center) == Approx(2 * labels[i].radius));
      }
    }
    CHECK(upright == std::vector<int>(3, value));
  }
}

TEST_CASE("A cube that is read from the bottom prints on top what it reads") {
  Rng rng(2);
  const Die die = *warped_mesh(Die::d6(), 0, rng).die(ReadFrom::bottom);
  const std::vector<FaceLayout> layouts = *face_layouts(die);
  for (std::size_t i = 0; i < 6; ++i) {
    CHECK(layouts[i].labels[0].value == die.read(turned_up(die.faces()[i].normal, rng)).value);
  }
}

TEST_CASE("Every built-in die is drawn from one atlas, unmirrored, and reads the same") {
  const Handedness handedness = GENERATE(Handedness::right, Handedness::left);
  const std::vector<support::NamedDie> set = support::all_dice(handedness);
  const Atlas atlas = *Atlas::for_dice(dice_of(set));
  for (const support::NamedDie& named : set) {
    for (const float bevel : {0.0F, 0.01F, 0.1F}) {
      INFO(named.name << " bevelled by " << bevel);
      check_mesh(named.die, atlas, {bevel, std::nullopt, handedness == Handedness::left}, handedness);
    }
  }
}

TEST_CASE("A bevelled built-in die is convex, and steers") {
  for (const support::NamedDie& named : support::all_dice()) {
    INFO(named.name);
    const RenderMesh mesh = *render_mesh(named.die, *Atlas::for_dice({named.die}), {0.05F});
    float bulge = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](std::size_t k) { return mesh.positions[mesh.indices[i + k]]; };
      const glm::vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
      for (const glm::vec3& point : mesh.positions)
        bulge = std::max(bulge, glm::dot(point - corner(0), normal));
    }
    CHECK(bulge < 1e-4F);
    const Die die =
        *Die::from_mesh(mesh.positions, mesh.indices, mesh.triangle_values, named.die.read_from());
    const glm::quat lying = *die.orientation_showing(die.faces()[0].value);
    const int wanted = die.faces().back().value;
    CHECK(die.read(lying * *die.steer(lying, wanted)).value == wanted);
  }
}

TEST_CASE("Warped, moved, rounded and long dice of one's own are drawn too") {
  Rng rng(3);
  std::vector<Die> dice;
  for (const support::NamedDie& named : support::dice_set()) {
    Mesh mesh = warped_mesh(named.die, named.name == "coin" ? 0 : 0.005F, rng);
    const glm::quat turn = support::uniform_rotation(rng);
    for (glm::vec3& vertex : mesh.vertices) vertex = turn * vertex + glm::vec3(4, 5, -6);
    dice.push_back(*mesh.die(named.die.read_from()));
  }
  for (const Mesh& mesh : {prism(3, 2), prism(7, 5), crystal(4, 1.5F, 3), rounded_d6(7, 2, 0.15F)}) {
    dice.push_back(*mesh.die());
  }
  for (std::size_t i = 0; i < dice.size(); ++i) {
    INFO("die " << i);
    const Atlas atlas = *Atlas::for_dice({dice[i]});
    check_mesh(dice[i], atlas, {}, Handedness::right);
    check_mesh(dice[i], atlas, {0.03F, Handedness::left}, Handedness::left);
  }
  const Label on_rounded = face_layouts(dice.back())->front().labels[0];
  CHECK(std::abs(on_rounded.up.y) == Approx(1));
  CHECK(on_rounded.radius == Approx(0.35));
}

TEST_CASE("An atlas has one cell for each value, in reading order, and a blank one") {
  const Atlas atlas = *Atlas::for_dice({Die::fudge(), Die::d6()});
  REQUIRE(atlas.cells().size() == 8);
  CHECK(atlas.columns() == 3);
  for (int value = -1; value <= 6; ++value) {
    const AtlasCell cell = *atlas.cell(value);
    const glm::vec2 grid(glm::ivec2((value + 1) % 3, (value + 1) / 3));
    CHECK(cell.value == value);
    CHECK(glm::distance(cell.lower * 3.0F, grid) + glm::distance(cell.upper * 3.0F, grid + 1.0F) < 1e-5F);
    CHECK(cell.radius == Approx(0.95 / 6 / std::sqrt(2)));
  }
  CHECK(glm::distance(atlas.blank(), glm::vec2(2.5F / 3)) < 1e-6F);
  CHECK_FALSE(atlas.cell(7));
  CHECK_FALSE(atlas.cell(-2));
  CHECK(Atlas::for_dice({Die::d4()})->columns() == 3);
}

TEST_CASE("Drawing names what is wrong with its input") {
  const Die d6 = Die::d6();
  const Die bare = *Die::from_faces(d6.faces());
  const Atlas atlas = *Atlas::for_dice({d6});
  CHECK(code_of(Atlas::for_dice({})) == ErrorCode::too_few);
  CHECK(Atlas::for_dice({d6, bare}).error().index == 1);
  CHECK(code_of(face_layouts(bare)) == ErrorCode::too_few);
  CHECK(code_of(render_mesh(bare, atlas)) == ErrorCode::too_few);
  CHECK(code_of(face_layouts(d6, {support::not_a_number()})) == ErrorCode::not_finite);
  CHECK(code_of(render_mesh(d6, atlas, {-0.1F})) == ErrorCode::out_of_range);
  CHECK(code_of(render_mesh(d6, atlas, {0.26F})) == ErrorCode::out_of_range);
  CHECK(render_mesh(d6, atlas, {0.25F}));
  CHECK(code_of(render_mesh(Die::fudge(), atlas)) == ErrorCode::not_found);
  CHECK(code_of(render_mesh(d6, Atlas())) == ErrorCode::not_found);
  CHECK(code_of(render_mesh(*prism(6, 2).die(), atlas)) == ErrorCode::size_mismatch);

  Mesh open = prism(6, 2);
  open.values.pop_back();
  open.indices.resize(open.indices.size() - 3);
  const Atlas long_cells = *Atlas::for_dice({*open.die()});
  CHECK(render_mesh(*open.die(), long_cells));
  CHECK(code_of(render_mesh(*open.die(), long_cells, {0.05F})) == ErrorCode::bad_shape);

  // The strip that takes the place of the upper edge would be a large blank plane.
  const Die edge_up = *prism(3, 2).die();
  CHECK(code_of(render_mesh(edge_up, *Atlas::for_dice({edge_up}), {0.4F})) == ErrorCode::out_of_range);
}
