#ifndef PLAYMATH_EXAMPLES_LAND_GRAB_SCREEN_HPP
#define PLAYMATH_EXAMPLES_LAND_GRAB_SCREEN_HPP

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scene.hpp"

namespace land_grab {

/// "YOU", "BOT 7" or "PLAYER 7".
std::string name_of(const Standing& standing, Seat you);

/// Draws a scene around its camera. The world's +Y is down the screen.
class Screen {
 public:
  static constexpr int width = 960;
  static constexpr int height = 600;

  explicit Screen(SDL_Renderer* renderer);

  /// Call it after every tick: it redraws the parts of the minimap that changed.
  void follow_changes(const Scene& scene);
  void draw(const Scene& scene, Span<const Standing> standings);
  void draw_nothing() const;
  void draw_banner(std::string_view text) const;

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

  /// The owners of a raster, and their picture.
  struct LandPicture {
    territory::Raster raster;
    std::vector<territory::Owner> owners;
    std::vector<SDL_Color> pixels;
    Texture texture;
  };

  template <class Shade>
  Texture make_texture(int columns, int rows, Shade shade) const;
  LandPicture make_picture(const playmath::Bounds& view, int columns, int rows) const;
  static void repaint(const Scene& scene, LandPicture& picture, const playmath::PixelRect& part,
                      int edge_height);
  void draw_rocks(const Arena& arena, const territory::Raster& raster, glm::vec2 corner);
  void draw_trail(const Scene& scene, const Player& player);
  void draw_disc(glm::vec2 center, float radius, SDL_Color color) const;
  void draw_minimap(const Scene& scene);
  void draw_leaderboard(Span<const Standing> standings, Seat you) const;

  SDL_Renderer* renderer_;
  LandPicture land_;
  LandPicture minimap_;
  float minimap_area_ = 0;  ///< Within the walls, when it was last drawn whole.
  Texture chevrons_;
  Texture disc_;
  std::vector<trail::RibbonVertex> ribbon_;
  std::vector<SDL_Vertex> triangles_;
};

}  // namespace land_grab

#endif  // PLAYMATH_EXAMPLES_LAND_GRAB_SCREEN_HPP
