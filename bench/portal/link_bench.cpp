// Poses and points through one link, from an array of random inputs to an array of results.
#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <tuple>
#include <type_traits>
#include <vector>

#include "workload.hpp"

namespace {

using namespace playmath::portal;
using namespace portal_bench;

glm::mat4 matrix_of(const Pose& pose, float scale) {
  return glm::scale(glm::translate(glm::mat4(1), pose.position) * glm::mat4_cast(pose.orientation),
                    glm::vec3(scale));
}

/// Each side gets the portals and the viewers in its own form, made beforehand.
struct Scene {
  Link link;
  glm::mat4 entry_matrix, exit_matrix, link_matrix;
  glm::mat4 half_turn = glm::scale(glm::mat4(1), glm::vec3(-1, 1, -1));
  glm::quat link_rotation;
  std::vector<Pose> poses;
  std::vector<glm::mat4> matrices;
  std::vector<glm::vec3> points;

  explicit Scene(std::size_t count) {
    playmath::Rng rng(1);
    const Portal entry = random_portal(rng, 50);
    const Portal exit = random_portal(rng, 50);
    link = *Link::between(entry, exit);
    entry_matrix = matrix_of(entry.pose, entry.scale);
    exit_matrix = matrix_of(exit.pose, exit.scale);
    link_matrix = exit_matrix * half_turn * glm::inverse(entry_matrix);
    link_rotation = glm::quat_cast(glm::mat3(link_matrix) / link.scale());
    for (std::size_t i = 0; i < count; ++i) {
      poses.push_back(random_pose(rng, 50));
      matrices.push_back(matrix_of(poses.back(), 1));
      points.push_back(poses.back().position);
    }
    benchmark::DoNotOptimize(this);
  }

  void require_same(const glm::mat4& found, std::size_t index) const {
    const glm::mat4 wanted = matrix_of(link.pose(poses[index]), link.scale());
    for (int column = 0; column < 4; ++column)
      support::require_agreement(glm::distance(found[column], wanted[column]) < 1e-3F, "a pose");
  }

  void require_same(const Pose& found, std::size_t index) const {
    require_same(matrix_of(found, link.scale()), index);
  }
};

struct ByLink {
  Link link;

  explicit ByLink(const Scene& scene) : link(scene.link) {}
  Pose operator()(const Pose& pose) const { return link.pose(pose); }
};

/// For an engine that keeps each transform as a matrix.
struct ByCachedMatrix {
  glm::mat4 link;

  explicit ByCachedMatrix(const Scene& scene) : link(scene.link_matrix) {}
  glm::mat4 operator()(const glm::mat4& viewer) const { return link * viewer; }
};

/// For one that keeps a position and a quaternion, which must be of unit length.
struct ByCachedMatrixAndQuaternion {
  glm::mat4x3 link;
  glm::quat rotation;

  explicit ByCachedMatrixAndQuaternion(const Scene& scene)
      : link(scene.link_matrix), rotation(scene.link_rotation) {}
  Pose operator()(const Pose& pose) const {
    return {link * glm::vec4(pose.position, 1), rotation * pose.orientation};
  }
};

/// The tutorials' way: from the two portals, in every call.
struct ByInverse {
  glm::mat4 entry, exit, half_turn;

  explicit ByInverse(const Scene& scene)
      : entry(scene.entry_matrix), exit(scene.exit_matrix), half_turn(scene.half_turn) {}
  glm::mat4 operator()(const glm::mat4& viewer) const {
    return exit * half_turn * glm::inverse(entry) * viewer;
  }
};

/// With `PerCall`, the link may have changed between calls, so nothing about it is kept in registers.
template <class Carry, bool PerCall>
void time_poses(benchmark::State& state, std::size_t count) {
  constexpr bool takes_poses = std::is_invocable_v<Carry, Pose>;
  const Scene scene(count);
  const auto& viewers = std::get < takes_poses ? 0 : 1 > (std::tie(scene.poses, scene.matrices));
  auto out = viewers;
  const Carry shared(scene);
  benchmark::DoNotOptimize(&shared);
  measure(state, count, [&shared, count, in = viewers.data(), to = out.data()] {
    const Carry own = shared;
    for (std::size_t i = 0; i < count; ++i) {
      to[i] = (PerCall ? shared : own)(in[i]);
      if (PerCall) benchmark::ClobberMemory();
    }
  });
  for (std::size_t i = 0; i < count; i += 97) scene.require_same(out[i], i);
}

template <class Transform>
void time_points(benchmark::State& state, std::size_t count, Transform transform) {
  const Scene scene(count);
  std::vector<glm::vec3> out(count);
  measure(state, count, [&] { transform(scene, out); });
  for (std::size_t i = 0; i < count; ++i) {
    support::require_agreement(glm::distance(out[i], scene.link.point(scene.points[i])) < 1e-3F, "a point");
  }
}

void link_points(benchmark::State& state, std::size_t count) {
  time_points(state, count,
              [](const Scene& scene, std::vector<glm::vec3>& out) { *scene.link.points(scene.points, out); });
}

void matrix_points(benchmark::State& state, std::size_t count) {
  time_points(state, count, [](const Scene& scene, std::vector<glm::vec3>& out) {
    const glm::mat4 link = scene.link_matrix;
    glm::vec3* to = out.data();
    for (const glm::vec3& point : scene.points) *to++ = glm::vec3(link * glm::vec4(point, 1));
  });
}

/// Three columns and a translation, with no fourth row to compute.
void affine_points(benchmark::State& state, std::size_t count) {
  time_points(state, count, [](const Scene& scene, std::vector<glm::vec3>& out) {
    const glm::mat4x3 link(scene.link_matrix);
    glm::vec3* to = out.data();
    for (const glm::vec3& point : scene.points) {
      *to++ = link[0] * point.x + link[1] * point.y + link[2] * point.z + link[3];
    }
  });
}

/// The floor for a batch: reading and writing the same bytes.
void copy_points(benchmark::State& state, std::size_t count) {
  const Scene scene(count);
  std::vector<glm::vec3> out(count);
  benchmark::DoNotOptimize(out.data());
  measure(state, count, [&] { std::memcpy(out.data(), scene.points.data(), count * sizeof(glm::vec3)); });
}

template <bool PerCall>
bool add_poses(const std::string& job) {
  return add(job + ":playmath", time_poses<ByLink, PerCall>) &&
         add(job + ":baseline_matrix", time_poses<ByCachedMatrix, PerCall>) &&
         add(job + ":baseline_quaternion", time_poses<ByCachedMatrixAndQuaternion, PerCall>);
}

const bool registered =
    add_poses<true>("portal/pose") && add("portal/pose:tutorial", time_poses<ByInverse, true>) &&
    add_poses<false>("portal/pose_cached") && add("portal/points_batch:playmath", link_points) &&
    add("portal/points_batch:baseline_mat4", matrix_points) &&
    add("portal/points_batch:baseline_affine", affine_points) && add("portal/points_batch:copy", copy_points);

}  // namespace
