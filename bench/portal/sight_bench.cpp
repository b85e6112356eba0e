// The shortest line of sight between random points, through up to 4 of 16 portals. A wall across the middle
// of the room hides half of the pairs from each other.
#include <optional>
#include <vector>

#include "workload.hpp"

namespace {

using namespace playmath::portal;
using namespace portal_bench;

constexpr std::size_t max_depth = 4;

std::optional<float> middle_wall(const Ray& ray) {
  if (ray.origin.x * ray.direction.x >= 0) return std::nullopt;
  return -ray.origin.x / ray.direction.x;
}

/// The image method of room acoustics, with its usual pruning: an entry must face the eye's image, reach in
/// front of the last exit, and be nearer than the best way so far.
class ByImages {
 public:
  explicit ByImages(const std::vector<Passage>& passages) : passages_(passages) {
    for (const Passage& passage : passages) {
      const Portal entry = passage.entry();
      const SlicePlanes planes = slice_planes(entry, passage.exit());
      doors_.push_back({passage.link(), planes.entry, planes.exit, entry.pose.position,
                        passage.exit().pose.position, glm::length(entry.half_size) * entry.scale});
    }
  }

  float operator()(glm::vec3 eye, glm::vec3 target) {
    eye_ = eye;
    target_ = target;
    best_ = unseen;
    try_image(eye, 1, 0);
    search(eye, 1, 0);
    return best_ == unseen ? 0 : best_;
  }

 private:
  static constexpr float unseen = 1e15F;

  struct Door {
    Link link;
    glm::vec4 entry_plane, exit_plane;
    glm::vec3 entry_center, exit_center;
    float radius;
  };

  static float ahead(const glm::vec4& plane, glm::vec3 point) {
    return glm::dot(glm::vec3(plane), point) + plane.w;
  }

  void search(glm::vec3 eye, float scale, std::size_t depth) {
    for (const Door& door : doors_) {
      if (ahead(door.entry_plane, eye) < 0) continue;
      if (depth > 0 && ahead(chain_[depth - 1]->exit_plane, door.entry_center) < -door.radius) continue;
      if (glm::distance(eye, door.entry_center) - door.radius > best_ * scale) continue;
      chain_[depth] = &door;
      const glm::vec3 image = door.link.point(eye);
      const float beyond = ahead(door.exit_plane, target_);
      if (beyond > 0) {
        const glm::vec3 spot = glm::mix(target_, image, beyond / (beyond - ahead(door.exit_plane, image)));
        if (glm::distance(spot, door.exit_center) <= door.radius * door.link.scale())
          try_image(image, scale * door.link.scale(), depth + 1);
      }
      if (depth + 1 < max_depth) search(image, scale * door.link.scale(), depth + 1);
    }
  }

  void try_image(glm::vec3 image, float scale, std::size_t depth) {
    glm::vec3 direction = target_ - image;
    const float distance = glm::length(direction) / scale;
    if (distance >= best_) return;
    for (std::size_t step = depth; step-- > 0;) direction = chain_[step]->link.inverse().direction(direction);
    const RayEnd end = *raycast(passages_, {eye_, direction, distance}, middle_wall, {depth});
    if (end.crossings == depth && glm::distance(end.point, target_) < 0.01F) best_ = distance;
  }

  const std::vector<Passage>& passages_;
  std::vector<Door> doors_;
  const Door* chain_[max_depth] = {};
  glm::vec3 eye_{0}, target_{0};
  float best_ = unseen;
};

struct ByBeams {
  const std::vector<Passage>& passages;

  float operator()(glm::vec3 eye, glm::vec3 target) const {
    return line_of_sight(passages, eye, target, middle_wall, {max_depth})->distance;
  }
};

template <class Sight>
void time_sight(benchmark::State& state, std::size_t portals) {
  const Room room(portals, 4096);
  Sight sight{room.passages};
  const std::size_t pairs = room.poses.size() / 2;
  std::vector<float> distances(pairs);
  measure(state, pairs, [&] {
    for (std::size_t i = 0; i < pairs; ++i)
      distances[i] = sight(room.poses[2 * i].position, room.poses[2 * i + 1].position);
  });
  for (std::size_t i = 0; i < pairs; ++i) {
    const float wanted = ByBeams{room.passages}(room.poses[2 * i].position, room.poses[2 * i + 1].position);
    support::require_agreement(std::abs(distances[i] - wanted) < 0.01F, "a line of sight");
  }
}

// The baseline takes tens of milliseconds a call at 160 portals, so only playmath has the large twin.
const bool registered =
    add("portal/sight:playmath", time_sight<ByBeams>, 16) &&
    benchmark::RegisterBenchmark("portal/sight:baseline", time_sight<ByImages>, 16) != nullptr;

}  // namespace
