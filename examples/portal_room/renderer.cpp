// Nested portals with a stencil buffer, whose value at a pixel is the depth of the view that owns it.
// It keeps to OpenGL 1.1, which needs no loader and no shaders.
#include "renderer.hpp"

#include <SDL_opengl.h>

#include <array>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

namespace {

void vertex(glm::vec3 point) { glVertex3f(point.x, point.y, point.z); }

/// What shows where the list of views has run out.
void use_blank_color() { glColor3f(0.2F, 0.25F, 0.4F); }

void draw_block(const Block& block) {
  const glm::mat3 turn = glm::mat3_cast(block.pose.orientation);
  // The two ends of a pair face opposite ways, so opposite sides share a shade.
  const float shades[] = {0.72F, 0.72F, 0.55F, 1, 0.9F, 0.9F};
  glBegin(GL_QUADS);
  for (int face = 0; face < 6; ++face) {
    const auto half_axis = [&](int offset) {
      return turn[(face / 2 + offset) % 3] * block.half_size[(face / 2 + offset) % 3];
    };
    const glm::vec3 center = block.pose.position + half_axis(0) * (face % 2 == 0 ? -1.0F : 1.0F);
    const glm::vec3 color = block.color * shades[face];
    glColor3f(color.x, color.y, color.z);
    vertex(center - half_axis(1) - half_axis(2));
    vertex(center + half_axis(1) - half_axis(2));
    vertex(center + half_axis(1) + half_axis(2));
    vertex(center - half_axis(1) + half_axis(2));
  }
  glEnd();
}

/// Only its front is drawn, so a wall never hides the view out of a portal that lies on it.
void draw_face(const Face& face) {
  const glm::vec2 half = face.plane.half_size, tile = face.is_checkered ? glm::vec2(2) : 2.0F * half;
  const glm::ivec2 count(glm::round(2.0F * half / tile));
  glEnable(GL_CULL_FACE);
  glBegin(GL_QUADS);
  for (int index = 0; index < count.x * count.y; ++index) {
    const glm::ivec2 cell(index % count.x, index / count.x);
    const glm::vec2 corner = glm::vec2(cell) * tile - half;
    const glm::vec3 tint = face.is_checkered ? glm::vec3(corner.x, 0, corner.y) / 60.0F : glm::vec3(0);
    const glm::vec3 color = (face.color + tint) * ((cell.x + cell.y) % 2 == 0 ? 1 : 0.75F);
    glColor3f(color.x, color.y, color.z);
    for (const glm::vec2 step : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
      vertex(point_about(face.plane, glm::vec3(corner + step * tile, 0)));
    }
  }
  glEnd();
  glDisable(GL_CULL_FACE);
}

void draw_sliced(const Block& block, glm::vec4 plane) {
  const glm::dvec4 equation(plane);
  glClipPlane(GL_CLIP_PLANE0, glm::value_ptr(equation));
  glEnable(GL_CLIP_PLANE0);
  draw_block(block);
  glDisable(GL_CLIP_PLANE0);
}

/// The opening seen from its front or, with a thickness, a closed slab behind it.
void draw_surface(const portal::Portal& opening, float thickness) {
  const glm::mat4 model = portal::surface_matrix(opening, thickness);
  const bool is_round = opening.shape == portal::Shape::ellipse;
  const int corners = is_round ? 40 : 4;
  const auto rim = [&](int number, float z) {
    const float angle =
        glm::two_pi<float>() * (static_cast<float>(number % corners) + 0.5F) / static_cast<float>(corners);
    const float radius = is_round ? 1 : glm::root_two<float>();
    vertex(glm::vec3(model * glm::vec4(radius * std::cos(angle), radius * std::sin(angle), z, 1)));
  };
  const auto cap = [&](float z) {
    glBegin(GL_TRIANGLE_FAN);
    for (int corner = 0; corner < corners; ++corner) rim(corner, z);
    glEnd();
  };
  glEnable(GL_CULL_FACE);
  cap(0);
  glDisable(GL_CULL_FACE);
  if (thickness == 0) return;
  cap(-1);
  glBegin(GL_QUAD_STRIP);
  for (int corner = 0; corner <= corners; ++corner) {
    rim(corner, 0);
    rim(corner, -1);
  }
  glEnd();
}

class Frame {
 public:
  Frame(const Room& room, const portal::Body& eye, glm::ivec2 size, const Features& features)
      : room_(room), size_(size), features_(features) {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const glm::mat4 lens = glm::perspectiveRH_NO(glm::radians(60.0F), aspect, 0.1F, 200.0F);
    camera_ = {eye.pose, portal::scaled_projection(lens, eye.scale), portal::DepthRange::minus_one_to_one};
    portal::ViewOptions options;
    options.max_depth = 12;
    options.min_area = 1e-4F;
    options.min_clip_distance = 0.02F;
    count_ = *portal::visible_views(room.passages, camera_, views_, options);
  }

  /// Draws a view and all that are seen in it, and returns the index of the next.
  std::size_t draw(std::size_t index) const {
    const portal::View& view = views_[index];
    const auto level = static_cast<GLint>(view.depth);
    look_through(view);
    glStencilFunc(GL_EQUAL, level, 0xFF);
    draw_scene(view);

    std::size_t next = index + 1;
    while (next < count_ && views_[next].parent == index) {
      const portal::View& inner = views_[next];
      mark(view, inner, level, GL_INCR, GL_LEQUAL);
      clear_depth(level + 1);
      next = draw(next);
      mark(view, inner, level + 1, GL_DECR, GL_ALWAYS);
    }
    return next;
  }

 private:
  void look_through(const portal::View& view) const {
    const glm::mat4 unclipped = portal::scaled_projection(camera_.projection, view.link.scale());
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(features_.clipping ? view.projection : unclipped));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(view.view));
    glFrontFace(view.is_mirrored() && features_.winding ? GL_CW : GL_CCW);
    limit_to(view);
  }

  void limit_to(const portal::View& view) const {
    const playmath::PixelRect pixels =
        portal::scissor(view.rectangle, size_.x, size_.y, portal::FirstRow::minus_y);
    glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
  }

  void draw_scene(const portal::View& view) const {
    for (const Face& face : room_.faces) draw_face(face);
    // Overwriting depth makes the holes in the faces.
    use_blank_color();
    glDepthFunc(GL_ALWAYS);
    for (std::size_t index = Room::shot_pair; index < room_.passages.size(); ++index) {
      draw_surface(room_.passages[index].entry(), thickness_of(index, view));
    }
    glDepthFunc(GL_LEQUAL);
    for (const portal::Passage& passage : room_.passages) draw_surface(passage.entry(), 0);

    const portal::FrustumPlanes frustum = portal::frustum_planes(camera_, view);
    for (const std::vector<Block>* blocks :
         {&room_.blocks, &room_.shot_frames.front(), &room_.shot_frames.back()}) {
      for (const Block& block : *blocks) {
        if (!features_.clipping || frustum.may_see_sphere(block.pose.position, glm::length(block.half_size)))
          draw_block(block);
      }
    }
    for (const portal::Body& crate : room_.crates) draw_crate(crate);
  }

  /// Only an entry that the eye itself is about to go through needs any.
  float thickness_of(std::size_t index, const portal::View& view) const {
    const portal::Passage& passage = room_.passages[index];
    if (!features_.thickness || view.depth > 0 || passage.is_mirror()) return 0;
    const float thickness = portal::surface_thickness(camera_.projection, camera_.depth_range);
    return portal::sphere_straddles(passage.entry(), view.pose.position, thickness) ? thickness : 0;
  }

  void draw_crate(const portal::Body& body) const {
    const Block crate{body.pose, glm::vec3(Room::crate_half_size * body.scale), {0.95F, 0.75F, 0.15F}};
    for (const portal::Passage& passage : room_.passages) {
      if (!features_.slicing || passage.is_mirror() ||
          !portal::box_straddles(passage.entry(), crate.pose, crate.half_size))
        continue;
      const portal::SlicePlanes planes = portal::slice_planes(passage.entry(), passage.exit(), 0.02F);
      const portal::Link link = passage.link();
      draw_sliced(crate, planes.entry);
      draw_sliced({link.pose(crate.pose), crate.half_size * link.scale(), crate.color}, planes.exit);
      return;
    }
    draw_block(crate);
  }

  /// Steps the stencil, and writes depth, where the inner view's entry shows in the outer view.
  void mark(const portal::View& outer, const portal::View& inner, GLint level, GLenum step,
            GLenum depth_test) const {
    look_through(outer);
    limit_to(inner);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_EQUAL, level, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, step);
    glDepthFunc(depth_test);
    draw_surface(room_.passages[inner.passage].entry(), thickness_of(inner.passage, outer));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthFunc(GL_LEQUAL);
  }

  /// Unlike glClear, this heeds the stencil. It leaves a color where the view will draw nothing.
  static void clear_depth(GLint level) {
    glLoadIdentity();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    use_blank_color();
    glStencilFunc(GL_EQUAL, level, 0xFF);
    glDepthFunc(GL_ALWAYS);
    glDepthRange(1, 1);
    glRectf(-1, -1, 1, 1);
    glDepthRange(0, 1);
    glDepthFunc(GL_LEQUAL);
  }

  const Room& room_;
  glm::ivec2 size_;
  Features features_;
  portal::Camera camera_;
  std::array<portal::View, 48> views_;
  std::size_t count_ = 0;
};

}  // namespace

void draw_frame(const Room& room, const portal::Body& eye, glm::ivec2 size, const Features& features) {
  glViewport(0, 0, size.x, size.y);
  glScissor(0, 0, size.x, size.y);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_STENCIL_TEST);
  glEnable(GL_DEPTH_TEST);
  glShadeModel(GL_FLAT);
  glDepthFunc(GL_LEQUAL);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  Frame(room, eye, size, features).draw(0);
}

void draw_crosshair(glm::ivec2 size) {
  for (const glm::ivec2 reach : {glm::ivec2(8, 1), glm::ivec2(1, 8)}) {
    glScissor(size.x / 2 - reach.x, size.y / 2 - reach.y, 2 * reach.x, 2 * reach.y);
    glClear(GL_COLOR_BUFFER_BIT);
  }
}
