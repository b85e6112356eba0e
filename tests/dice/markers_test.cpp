#include <array>
#include <cstdint>

#include "meshes.hpp"

using namespace dice_tests;

namespace {

/// At the mean of each face's triangles' corners, which on a kite is well off the normal.
std::vector<Marker> face_markers(const Die& die, float scale = 1) {
  std::vector<Marker> markers(die.faces().size());
  std::vector<float> corners(markers.size());
  for (std::size_t i = 0; i < die.indices().size(); ++i) {
    if (die.triangle_faces()[i / 3] == no_face) continue;
    const auto face = static_cast<std::size_t>(die.triangle_faces()[i / 3]);
    markers[face].position += die.vertices()[die.indices()[i]];
    markers[face].value = die.faces()[face].value;
    ++corners[face];
  }
  for (std::size_t face = 0; face < markers.size(); ++face) markers[face].position *= scale / corners[face];
  return markers;
}

/// How many of the original's resting places read otherwise, or not flat, once the mesh is turned.
int misreadings(const Die& original, const Die& die, const glm::quat& turn = support::wxyz(1, 0, 0, 0)) {
  Rng rng(1);
  int wrong = 0;
  for (const Face& face : original.faces()) {
    const glm::quat lying = turned_up(-face.normal, rng);
    const Reading reading = die.read(lying * glm::inverse(turn));
    wrong += reading.state != State::flat || reading.value != original.read(lying).value;
  }
  return wrong;
}

void check_error(const Result<Die>& die, ErrorCode code, std::size_t index) {
  CHECK(code_of(die) == code);
  CHECK(die.error().index == index);
}

}  // namespace

TEST_CASE("Markers on, over or under the faces of a bevelled, moved collider give every die") {
  const float lift = GENERATE(0.8F, 1.0F, 1.5F);
  Rng rng(2);
  for (const support::NamedDie& named : support::all_dice()) {
    INFO(named.name);
    const glm::quat turn = support::uniform_rotation(rng);
    const auto place = [&](glm::vec3& point) { point = turn * point * 0.016F + glm::vec3(0.1F, 0, -0.2F); };
    RenderMesh mesh = *render_mesh(named.die, *Atlas::for_dice({named.die}), {0.03F});
    std::vector<Marker> markers = face_markers(named.die, lift);
    for (glm::vec3& position : mesh.positions) place(position);
    for (Marker& marker : markers) place(marker.position);
    const Die die = *Die::from_markers(mesh.positions, mesh.indices, markers);
    CHECK(die.faces().size() == markers.size());
    CHECK(misreadings(named.die, die, turn) == 0);
    CHECK(die.steer(turn, markers[1].value));
  }
}

TEST_CASE("The centers of a d10's kites are markers, and not normals") {
  const Die d10 = Die::d10();
  const std::vector<Marker> markers = face_markers(d10);
  std::vector<Face> as_normals;
  as_normals.reserve(markers.size());
  for (const Marker& marker : markers) as_normals.push_back({marker.position, marker.value});
  CHECK(misreadings(d10, *Die::from_faces(as_normals)) > 0);
  CHECK(misreadings(d10, *Die::from_markers(d10.vertices(), d10.indices(), markers)) == 0);
}

TEST_CASE("A d4 marked at its corners, or at all twelve numbers, shows its top corner") {
  const ReadFrom read_from = GENERATE(ReadFrom::top, ReadFrom::bottom);
  const Die d4 = Die::d4();
  Rng rng(3);
  for (const float scale : {0.7F, 1.0F, 1.3F}) {
    std::vector<Marker> markers;
    for (const glm::vec3& corner : d4.vertices()) {
      markers.push_back({corner * scale, 10 + static_cast<int>(markers.size())});
    }
    const Die die = *Die::from_markers(d4.vertices(), d4.indices(), markers, read_from);
    for (const Marker& marker : markers) {
      const Reading reading = die.read(turned_up(marker.position, rng));
      CHECK((reading.state == State::flat && reading.value == marker.value));
    }
    markers.push_back(markers[1]);
    check_error(Die::from_markers(d4.vertices(), d4.indices(), markers), ErrorCode::repeated, 4);
  }

  std::vector<Marker> numbers;
  for (const FaceLayout& layout : *face_layouts(d4)) {
    for (const Label& label : layout.labels) numbers.push_back({label.center, label.value});
  }
  CHECK(misreadings(d4, *Die::from_markers(d4.vertices(), d4.indices(), numbers, read_from)) == 0);
  ++numbers[11].value;
  check_error(Die::from_markers(d4.vertices(), d4.indices(), numbers), ErrorCode::repeated, 11);
}

TEST_CASE("Unmarked planes stay blank") {
  const Mesh mesh = prism(6, 0.6F);
  std::vector<Marker> markers;
  markers.reserve(6);
  for (int side = 0; side < 6; ++side) markers.push_back({on_ring(2 * side + 1, 12, 0.3F), side});
  const Die die = *Die::from_markers(mesh.vertices, mesh.indices, markers);
  CHECK(die.faces().size() == 6);
  CHECK(die.read(support::wxyz(1, 0, 0, 0)).state == State::cocked);
}

TEST_CASE("A bad marker is named") {
  const Die d6 = Die::d6();
  const auto with_fourth = [&](const Marker& marker) {
    std::vector<Marker> markers = face_markers(d6);
    markers[3] = marker;
    return Die::from_markers(d6.vertices(), d6.indices(), markers);
  };
  check_error(with_fourth({{0.3F, 0.1F, 0.5F}, 4}), ErrorCode::repeated, 3);
  check_error(with_fourth({{0.3F, 0.1F, 0.5F}, 1}), ErrorCode::repeated, 3);
  check_error(with_fourth({{-1.5F, 0, 0}, 4}), ErrorCode::out_of_range, 3);
  check_error(with_fourth({{-1e38F, 0, 0}, 4}), ErrorCode::out_of_range, 3);
  check_error(with_fourth({{-0.1F, 0, 0}, 4}), ErrorCode::out_of_range, 3);
  check_error(with_fourth({{-0.5F, 0.5F, 0}, 4}), ErrorCode::out_of_range, 3);
  check_error(with_fourth({{-0.5F, 0, 0}, unlabelled}), ErrorCode::out_of_range, 3);
  check_error(with_fourth({{support::not_a_number(), 0, 0}, 4}), ErrorCode::not_finite, 3);
  CHECK(code_of(Die::from_markers(d6.vertices(), d6.indices(), {})) == ErrorCode::too_few);
  CHECK(code_of(Die::from_markers(d6.vertices(), {0, 1}, face_markers(d6))) == ErrorCode::size_mismatch);
}

TEST_CASE("Both mesh factories take any type of index") {
  Rng rng(4);
  const Die d8 = Die::d8();
  const Mesh mesh = warped_mesh(d8, 0, rng);
  const auto check_indices = [&](const auto& indices) {
    CHECK(misreadings(d8, *Die::from_mesh(mesh.vertices, indices, mesh.values)) == 0);
    CHECK(misreadings(d8, *Die::from_markers(mesh.vertices, indices, face_markers(d8))) == 0);
  };
  std::vector<int> wide(mesh.indices.begin(), mesh.indices.end());
  std::int16_t array[24];
  std::array<std::uint16_t, 24> narrow{};
  for (std::uint8_t i = 0; i < 24; ++i) array[i] = i, narrow[i] = i;
  check_indices(wide);
  check_indices(array);
  check_indices(narrow);
  check_indices(Span<const std::uint16_t>(narrow));

  wide[7] = -1;
  check_error(Die::from_mesh(mesh.vertices, wide, mesh.values), ErrorCode::out_of_range, 7);
  check_error(Die::from_markers(mesh.vertices, wide, face_markers(d8)), ErrorCode::out_of_range, 7);
  std::vector<std::uint64_t> huge(mesh.indices.begin(), mesh.indices.end());
  huge[5] += std::uint64_t{1} << 32U;
  check_error(Die::from_mesh(mesh.vertices, huge, mesh.values), ErrorCode::out_of_range, 5);
}

TEST_CASE("Every way to pass 32-bit indices picks one overload") {
  const Die d4 = Die::d4();
  const Span<const glm::vec3> corners = d4.vertices();
  std::uint32_t array[] = {0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3};
  struct Converts {
    Span<const std::uint32_t> indices;
    operator Span<const std::uint32_t>() const { return indices; }
  };
  CHECK(Die::from_mesh(corners, {0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3}, {1, 2, 3, 4}));
  CHECK(Die::from_mesh(corners, {array, 12}, {1, 2, 3, 4}));
  CHECK(Die::from_mesh(corners, array, {1, 2, 3, 4}));
  CHECK(Die::from_mesh(corners, Span<std::uint32_t>(array), {1, 2, 3, 4}));
  CHECK(Die::from_mesh(corners, Converts{array}, {1, 2, 3, 4}));
  CHECK(code_of(Die::from_mesh({}, {}, {})) == ErrorCode::too_few);
  Result<Die> (*const factory)(Span<const glm::vec3>, Span<const std::uint32_t>, Span<const int>, ReadFrom) =
      &Die::from_mesh;
  CHECK(factory(corners, {array, 12}, {1, 2, 3, 4}, ReadFrom::bottom));
}
