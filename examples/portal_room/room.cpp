#include "room.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float room_reach = 8;
constexpr float frame_girth = 0.05F;

glm::quat turned(float degrees, glm::vec3 axis) { return glm::angleAxis(glm::radians(degrees), axis); }

std::vector<glm::vec3> corners_of(const portal::Portal& plane) {
  const glm::vec2 half = plane.half_size;
  return {point_about(plane, {-half.x, -half.y, 0}), point_about(plane, {half.x, -half.y, 0}),
          point_about(plane, {half.x, half.y, 0}), point_about(plane, {-half.x, half.y, 0})};
}

void add_shell(Room& room) {
  const glm::quat level = turned(-90, {1, 0, 0});
  const float middle = Room::height / 2;
  room.faces.push_back({{{{0, 0, 0}, level}, {room_reach, room_reach}}, {0.8F, 0.8F, 0.8F}, true});
  room.faces.push_back({{{{0, Room::height, 0}, turned(90, {1, 0, 0})}, {room_reach, room_reach}},
                        {0.87F, 0.85F, 0.7F},
                        true});
  const glm::vec3 colors[] = {
      {0.5F, 0.63F, 0.81F}, {0.86F, 0.72F, 0.5F}, {0.54F, 0.77F, 0.59F}, {0.81F, 0.54F, 0.5F}};
  for (int side = 0; side < 4; ++side) {
    const glm::quat turn = turned(90 * static_cast<float>(side), {0, 1, 0});
    Face wall{{{turn * glm::vec3(0, middle, -room_reach), turn}, {room_reach, middle}}, colors[side]};
    for (const float along : {-2.0F, 2.0F}) {
      const portal::Pose pillar{turn * glm::vec3(along, middle, -room_reach), turn};
      room.blocks.push_back({pillar, {0.3F, middle, 0.3F}, colors[side] * 0.75F});
      wall.holes.push_back(corners_of({pillar, {0.3F, middle}}));
      room.faces[0].holes.push_back(
          corners_of({{pillar.position - glm::vec3(0, middle, 0), level}, {0.3F, 0.3F}}));
    }
    room.faces.push_back(wall);
  }
}

/// Bars just outside the rim, as deep in front of the plane as behind it, so that the two ends of a pair
/// join.
void add_frame(std::vector<Block>& blocks, const portal::Portal& opening, glm::vec3 color) {
  const bool is_round = opening.shape == portal::Shape::ellipse;
  const int bars = is_round ? 40 : 4;
  const float girth = frame_girth * opening.scale;
  const auto corner = [&](int number) {
    const float angle = glm::two_pi<float>() * (static_cast<float>(number) + 0.5F) / static_cast<float>(bars);
    const glm::vec2 outward =
        glm::vec2(std::cos(angle), std::sin(angle)) * (is_round ? 1 : glm::root_two<float>());
    return glm::vec3(outward * (opening.half_size * opening.scale + 0.9F * girth), 0);
  };
  for (int bar = 0; bar < bars; ++bar) {
    const glm::vec3 along = corner(bar + 1) - corner(bar);
    const glm::vec3 center = opening.pose.position + opening.pose.orientation * (corner(bar) + along / 2.0F);
    const glm::quat turn = opening.pose.orientation * *portal::facing({0, 0, 1}, along);
    blocks.push_back({{center, turn}, {girth, glm::length(along) / 2 + girth, girth}, color});
  }
}

void add_pair(Room& room, const portal::Portal& entry, const portal::Portal& exit, glm::vec3 color) {
  room.passages.push_back(*portal::Passage::between(entry, exit));
  room.passages.push_back(room.passages.back().inverse());
  add_frame(room.blocks, entry, color);
  add_frame(room.blocks, exit, color);
}

const Face* face_at(const Room& room, glm::vec3 point) {
  const auto found = std::find_if(room.faces.begin(), room.faces.end(), [&](const Face& face) {
    return portal::sphere_straddles(face.plane, point, 0.02F);
  });
  return found == room.faces.end() ? nullptr : &*found;
}

}  // namespace

glm::vec3 point_about(const portal::Portal& plane, glm::vec3 offset) {
  return plane.pose.position + plane.pose.orientation * offset;
}

Room build_room() {
  Room room;
  add_shell(room);

  const glm::vec3 up(0, 1, 0);
  const glm::vec2 door(1.1F, 1.3F);
  add_pair(room, {{{-4.7F, 1.4F, -2}}, door}, {{{-4.7F, 1.4F, 3}, turned(180, up)}, door},
           {0.15F, 0.4F, 0.95F});

  const portal::Portal large{{{4.5F, 2.8F, 4.5F}, turned(-135, up)}, door, 2};
  add_pair(room, {{{-1.2F, 1.4F, -5}, turned(-15, up)}, door}, large, {0.95F, 0.45F, 0.1F});

  const glm::quat leaning = turned(-65, up) * turned(-15, {1, 0, 0}) * turned(25, {0, 0, 1});
  add_pair(room, {{{-6, 1.5F, 6}, turned(120, up)}, door, 1, portal::Shape::ellipse},
           {{{5.5F, 1.7F, -1.47F}, leaning}, door, 1, portal::Shape::ellipse}, {0.1F, 0.7F, 0.4F});

  const portal::Portal glass{{{5.1F, 2, -room_reach}}, {2.3F, 1.7F}};
  room.passages.resize(Room::mirror);
  room.passages.push_back(*portal::Passage::mirror(glass));
  add_frame(room.blocks, glass, {0.25F, 0.22F, 0.2F});

  shoot(room, 0, {{-1.3F, 0, -0.2F}, {-1, -0.4F, 0.6F}});
  shoot(room, 1, {{room_reach, 0.2F, -5.2F}, {1, 0, 0}});

  room.blocks.push_back(
      {{point_about(large, {0, 0.2F, -1}), large.pose.orientation}, {3, 3, 0.1F}, {0.8F, 0.2F, 0.7F}});
  const glm::quat askew = turned(30, up) * turned(15, {1, 0, 0});
  room.crates = {{{{-4.15F, 0.55F, -2}, askew}, {0, 0, -0.5F}},
                 {{point_about(room.shot_portals[0], {0.1F, -0.65F, 5e-5F}), askew}, {0, -1, 0}},
                 {{{4.2F, 0.3F, -6.2F}, turned(20, up)}},
                 {{{4.25F, 0.9F, -6.2F}, turned(50, up)}}};
  return room;
}

bool shoot(Room& room, std::size_t end, const portal::Shot& shot) {
  const Face* face = face_at(room, shot.point);
  if (face == nullptr) return false;
  const std::vector<playmath::Span<const glm::vec3>> holes(face->holes.begin(), face->holes.end());
  const bool is_paired = !room.shot_frames[1 - end].empty();
  std::vector<portal::Portal> others{room.passages[Room::mirror].entry()};
  if (is_paired) others.push_back(room.shot_portals[1 - end]);
  portal::FitOptions options;
  options.margin = 4 * frame_girth;  // its own frame and its neighbour's

  const portal::Portal oval{{}, {0.85F, 1.3F}, 1, portal::Shape::ellipse};
  const playmath::Result<portal::Portal> fitted =
      portal::fit_portal(oval, shot, corners_of(face->plane), holes, others, options);
  if (!fitted) return false;

  room.shot_portals[end] = *fitted;
  room.shot_frames[end].clear();
  portal::Portal raised =
      *fitted;  // the two frames differ in color, so neither may reach through to the other
  raised.pose.position = point_about(raised, {0, 0, frame_girth});
  add_frame(room.shot_frames[end], raised,
            end == 0 ? glm::vec3(0.1F, 0.8F, 0.9F) : glm::vec3(0.9F, 0.15F, 0.2F));
  if (is_paired) {
    room.passages[Room::shot_pair] = *portal::Passage::between(room.shot_portals[0], room.shot_portals[1]);
    room.passages[Room::shot_pair + 1] = room.passages[Room::shot_pair].inverse();
  }
  return true;
}
