#include "screen.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <glm/geometric.hpp>
#include <iterator>
#include <string>

#include "lettering.hpp"

namespace land_grab {
namespace {

constexpr float pixels_per_unit = 6;
constexpr int minimap_size = 170;
constexpr int margin = 12;
constexpr int chevron_repeats = 16;
constexpr SDL_Color white{255, 255, 255, 255};
constexpr SDL_Color ink{38, 44, 58, 255};
constexpr SDL_Color ground{238, 241, 245, 255};
constexpr SDL_Color beyond_walls{70, 80, 100, 255};
constexpr SDL_Color lost_to_zone{128, 74, 92, 255};
constexpr SDL_Color palette[] = {{255, 112, 67, 255},  {66, 165, 245, 255}, {102, 187, 106, 255},
                                 {171, 113, 224, 255}, {255, 202, 40, 255}, {38, 198, 218, 255},
                                 {240, 98, 146, 255},  {174, 204, 70, 255}, {110, 125, 230, 255},
                                 {188, 152, 120, 255}, {38, 166, 140, 255}, {130, 156, 172, 255}};

// The first color is the viewer's alone.
SDL_Color color_of(Seat seat, Seat you, float brightness = 1) {
  const SDL_Color color = palette[seat == you ? 0 : 1 + seat % (std::size(palette) - 1)];
  const auto dimmed = [brightness](Uint8 channel) { return static_cast<Uint8>(channel * brightness); };
  return {dimmed(color.r), dimmed(color.g), dimmed(color.b), 255};
}

SDL_Color color_of(const Scene& scene, territory::Owner owner, float brightness = 1) {
  return color_of(scene.arena.setup().seat_of(owner), scene.seat, brightness);
}

void set_color(SDL_Renderer* renderer, SDL_Color color) {
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
}

void fill(SDL_Renderer* renderer, SDL_Rect rectangle, SDL_Color color) {
  set_color(renderer, color);
  SDL_RenderFillRect(renderer, &rectangle);
}

}  // namespace

std::string name_of(const Standing& standing, Seat you) {
  if (standing.seat == you) return "YOU";
  return (standing.is_person ? "PLAYER " : "BOT ") + std::to_string(standing.seat);
}

template <class Shade>
Screen::Texture Screen::make_texture(int columns, int rows, Shade shade) const {
  std::vector<SDL_Color> pixels;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x)
      pixels.push_back(shade((glm::vec2(x, y) + 0.5F) / glm::vec2(columns, rows)));
  }
  Texture texture(
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, columns, rows),
      SDL_DestroyTexture);
  SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), columns * 4);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  return texture;
}

Screen::Screen(SDL_Renderer* renderer)
    : renderer_(renderer),
      land_(make_picture(view_around({0, 0}), width, height)),
      minimap_(make_picture(view_around({0, 0}), minimap_size, minimap_size * 15 / 16)),
      chevrons_(make_texture(16 * chevron_repeats, 16,
                             [](glm::vec2 uv) {
                               const float phase = uv.x * chevron_repeats + std::abs(uv.y - 0.5F) * 0.6F;
                               return glm::fract(phase) < 0.5F ? white : SDL_Color{190, 190, 190, 255};
                             })),
      disc_(make_texture(32, 32, [](glm::vec2 uv) {
        const float cover = glm::clamp((0.5F - glm::distance(uv, glm::vec2(0.5F))) * 16, 0.0F, 1.0F);
        return SDL_Color{255, 255, 255, static_cast<Uint8>(255 * cover)};
      })) {
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

void Screen::follow_changes(const Scene& scene) {
  const float area = scene.arena.walls().area();
  if (std::abs(area - minimap_area_) > area / 100) {
    minimap_area_ = area;
    const playmath::PixelRect whole{0, 0, minimap_.raster.width(), minimap_.raster.height()};
    minimap_.raster =
        *territory::Raster::create(scene.arena.first_walls().bounds(), whole.width, whole.height);
    repaint(scene, minimap_, whole, 0);
    return;
  }
  for (const Bounds& bounds : scene.changed) repaint(scene, minimap_, minimap_.raster.pixels_in(bounds), 0);
}

void Screen::draw(const Scene& scene, Span<const Standing> standings) {
  land_.raster = *territory::Raster::create(view_around(scene.camera), width, height);
  repaint(scene, land_, {0, 0, width, height}, 4);
  draw_nothing();
  SDL_RenderCopy(renderer_, land_.texture.get(), nullptr, nullptr);
  draw_rocks(scene.arena, land_.raster, {0, 0});

  const std::vector<trail::Id> in_view = scene.trails.ids_in(view_around(scene.camera, 1));
  const auto shows = [&in_view](const Player& player) {
    return player.alive() && std::binary_search(in_view.begin(), in_view.end(), player.id);
  };
  for (const Player& player : scene.players) {
    if (shows(player)) draw_trail(scene, player);
  }
  for (const Player& player : scene.players) {
    if (!shows(player)) continue;
    const glm::vec2 center = land_.raster.to_pixel(player.head.position);
    draw_disc(center, head_radius * pixels_per_unit + 2.5F, white);
    draw_disc(center, head_radius * pixels_per_unit + 0.5F, color_of(scene, player.owner, 0.65F));
  }
  draw_minimap(scene);
  draw_leaderboard(standings, scene.seat);
}

void Screen::draw_nothing() const { fill(renderer_, {0, 0, width, height}, beyond_walls); }

void Screen::draw_banner(std::string_view text) const {
  fill(renderer_, {margin, margin, static_cast<int>(text.size()) * 16 + 16, 40}, ink);
  set_color(renderer_, white);
  write_text(renderer_, margin + 10, margin + 10, 4, text);
}

Screen::LandPicture Screen::make_picture(const playmath::Bounds& view, int columns, int rows) const {
  const std::size_t count = static_cast<std::size_t>(columns) * rows;
  return {*territory::Raster::create(view, columns, rows), std::vector<territory::Owner>(count),
          std::vector<SDL_Color>(count), make_texture(columns, rows, [](glm::vec2) { return ground; })};
}

// Land is darker along its lower edge, for `edge_height` pixels, so that it looks cut from thick paper.
void Screen::repaint(const Scene& scene, LandPicture& picture, const playmath::PixelRect& part,
                     int edge_height) {
  if (*scene.map.rasterize(picture.raster, part, picture.owners) == 0) return;
  const int columns = picture.raster.width();
  for (int y = part.y; y < part.y + part.height; ++y) {
    const int below = std::min(y + edge_height, picture.raster.height() - 1);
    for (int x = part.x; x < part.x + part.width; ++x) {
      const territory::Owner owner = picture.owners[y * columns + x];
      SDL_Color& pixel = picture.pixels[y * columns + x];
      const glm::vec2 point = picture.raster.center(x, y);
      if (!scene.arena.walls().contains(point)) {
        pixel = scene.arena.first_walls().contains(point) ? lost_to_zone : SDL_Color{};
      } else if (owner == territory::nobody) {
        pixel = ground;
      } else {
        pixel = color_of(scene, owner, picture.owners[below * columns + x] == owner ? 1 : 0.75F);
      }
    }
  }
  const SDL_Rect rectangle{part.x, part.y, part.width, part.height};
  SDL_UpdateTexture(picture.texture.get(), &rectangle, &picture.pixels[part.y * columns + part.x],
                    columns * 4);
}

// `corner` is where the raster starts on the screen.
void Screen::draw_rocks(const Arena& arena, const territory::Raster& raster, glm::vec2 corner) {
  triangles_.clear();
  for (const std::vector<glm::vec2>& rock : arena.rocks()) {
    const glm::vec2 middle = glm::vec2(width, height) / 2.0F;
    if (glm::distance(corner + raster.to_pixel(rock[0]), middle) > width) continue;
    for (std::size_t i = 2; i < rock.size(); ++i) {
      for (const glm::vec2 point : {rock[0], rock[i - 1], rock[i]}) {
        const glm::vec2 pixel = corner + raster.to_pixel(point);
        triangles_.push_back({{pixel.x, pixel.y}, beyond_walls, {0, 0}});
      }
    }
  }
  SDL_RenderGeometry(renderer_, nullptr, triangles_.data(), static_cast<int>(triangles_.size()), nullptr, 0);
}

// SDL's renderer has neither triangle strips nor repeating textures, so each triangle is sent alone and moved
// to the start of a texture that holds several repeats.
void Screen::draw_trail(const Scene& scene, const Player& player) {
  const trail::RibbonOptions options{2.5F};
  ribbon_.resize(scene.trails.ribbon_size(player.id, options));
  const std::size_t count = *scene.trails.ribbon(player.id, ribbon_, options);
  triangles_.clear();
  for (std::size_t first = 0; first + 2 < count; ++first) {
    const float start = std::floor(ribbon_[first].uv.x);
    for (std::size_t i = first; i < first + 3; ++i) {
      const glm::vec2 pixel = land_.raster.to_pixel(ribbon_[i].position);
      const float along = glm::clamp((ribbon_[i].uv.x - start) / chevron_repeats, 0.0F, 1.0F);
      triangles_.push_back({{pixel.x, pixel.y}, color_of(scene, player.owner), {along, ribbon_[i].uv.y}});
    }
  }
  SDL_RenderGeometry(renderer_, chevrons_.get(), triangles_.data(), static_cast<int>(triangles_.size()),
                     nullptr, 0);
}

void Screen::draw_disc(glm::vec2 center, float radius, SDL_Color color) const {
  const SDL_FRect square{center.x - radius, center.y - radius, 2 * radius, 2 * radius};
  SDL_SetTextureColorMod(disc_.get(), color.r, color.g, color.b);
  SDL_RenderCopyF(renderer_, disc_.get(), nullptr, &square);
}

void Screen::draw_minimap(const Scene& scene) {
  const territory::Raster& raster = minimap_.raster;
  const SDL_Rect place{2 * margin, height - 2 * margin - raster.height(), raster.width(), raster.height()};
  fill(renderer_, {place.x - margin, place.y - margin, place.w + 2 * margin, place.h + 2 * margin}, ink);
  SDL_RenderCopy(renderer_, minimap_.texture.get(), nullptr, &place);
  const glm::vec2 corner(place.x, place.y);
  draw_rocks(scene.arena, raster, corner);
  draw_disc(corner + raster.to_pixel(scene.camera), 4, ink);
}

void Screen::draw_leaderboard(Span<const Standing> standings, Seat you) const {
  constexpr int board_width = 224;
  constexpr int left = width - margin - board_width;
  fill(renderer_, {left, margin, board_width, 12 + 24 * static_cast<int>(standings.size())}, ink);
  int top = margin + 10;
  for (const Standing& standing : standings) {
    char line[32];
    std::snprintf(line, sizeof line, "%-11s%5.1f%%", name_of(standing, you).c_str(), 100 * standing.share);
    set_color(renderer_, color_of(standing.seat, you));
    write_text(renderer_, left + 10, top, 3, line);
    top += 24;
  }
}

}  // namespace land_grab
