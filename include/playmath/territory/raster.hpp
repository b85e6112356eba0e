#ifndef PLAYMATH_TERRITORY_RASTER_HPP
#define PLAYMATH_TERRITORY_RASTER_HPP

#include <glm/vec2.hpp>

#include "../core/detail/bits.hpp"
#include "../core/detail/planar.hpp"
#include "../core/detail/strict.hpp"
#include "../core/pixel_rect.hpp"
#include "../core/region.hpp"
#include "../core/result.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory {

/// The most pixels along either side of a Raster.
inline constexpr int max_raster_side = 32768;

/// Lays pixels over a rectangle of the world. Pixel (x, y) is element y * width + x of a buffer, and (0, 0)
/// is at the lower corner. By default it has no pixels.
class Raster {
 public:
  /// Fails unless the view is finite and has an area, and each side has 1 to `max_raster_side` pixels.
  static Result<Raster> create(const Bounds& view, int width, int height) noexcept {
    if (!playmath::detail::is_finite(view.lower) || !playmath::detail::is_finite(view.upper)) {
      return Error{ErrorCode::not_finite, "the view holds a NaN or an infinity"};
    }
    if (width < 1 || height < 1)
      return Error{ErrorCode::out_of_range, "a raster needs at least one pixel each way"};
    if (width > max_raster_side || height > max_raster_side) {
      return Error{ErrorCode::over_limit, "a side has more than max_raster_side pixels; use several rasters"};
    }
    Raster raster;
    raster.view_ = view;
    raster.width_ = width;
    raster.height_ = height;
    raster.pixel_size_ = {share(view.lower.x, view.upper.x, width),
                          share(view.lower.y, view.upper.y, height)};
    if (!playmath::detail::is_between(raster.pixel_size_.x, 1e-30F, 1e30F) ||
        !playmath::detail::is_between(raster.pixel_size_.y, 1e-30F, 1e30F)) {
      return Error{ErrorCode::degenerate,
                   "the view's upper corner must lie above its lower one, by 1e-30 to 1e30 a pixel"};
    }
    return raster;
  }

  /// The rectangle of the world that the pixels cover.
  [[nodiscard]] Bounds view() const noexcept { return view_; }
  /// Pixels in a row.
  [[nodiscard]] int width() const noexcept { return width_; }
  /// Rows.
  [[nodiscard]] int height() const noexcept { return height_; }

  /// The point of the world whose owner the pixel shows.
  [[nodiscard]] glm::vec2 center(int x, int y) const noexcept {
    return {middle(view_.lower.x, pixel_size_.x, x), middle(view_.lower.y, pixel_size_.y, y)};
  }

  /// A point of the world in pixels: the view runs from (0, 0) to (width, height).
  [[nodiscard]] glm::vec2 to_pixel(glm::vec2 point) const noexcept {
    return {quotient(point.x - view_.lower.x, pixel_size_.x),
            quotient(point.y - view_.lower.y, pixel_size_.y)};
  }
  template <class Point, playmath::detail::IfDropsZ<Point> = 0>
  PLAYMATH_DETAIL_DROPS_Z glm::vec2 to_pixel(const Point& point) const noexcept {
    return to_pixel(playmath::detail::as_vec2(point));
  }

  /// The pixels whose centers lie in a rectangle of the world, such as a Change's bounds. None if it is not
  /// finite or has no area.
  [[nodiscard]] PixelRect pixels_in(const Bounds& bounds) const noexcept {
    if (!playmath::detail::is_finite(bounds.lower) || !playmath::detail::is_finite(bounds.upper) ||
        bounds.lower.x >= bounds.upper.x || bounds.lower.y >= bounds.upper.y) {
      return {};
    }
    const int x = count_while(width_, [&](int i) { return center(i, 0).x < bounds.lower.x; });
    const int y = count_while(height_, [&](int i) { return center(0, i).y < bounds.lower.y; });
    const int end_x = count_while(width_, [&](int i) { return center(i, 0).x <= bounds.upper.x; });
    const int end_y = count_while(height_, [&](int i) { return center(0, i).y <= bounds.upper.y; });
    return x < end_x && y < end_y ? PixelRect{x, y, end_x - x, end_y - y} : PixelRect{};
  }

 private:
  /// Under fast-math too, which would put an estimate in a division's place.
  static float quotient(float dividend, float divisor) noexcept {
    return (playmath::detail::Strict(dividend) / playmath::detail::Strict(divisor)).to_float();
  }

  static float share(float lower, float upper, int pixels) noexcept {
    return quotient(upper - lower, static_cast<float>(pixels));
  }

  /// The product is exact, so fusing it with the sum changes nothing.
  static float middle(float lower, float size, int pixel) noexcept {
    return static_cast<float>(static_cast<double>(lower) + static_cast<double>(size) * (pixel + 0.5));
  }

  template <class Test>
  static int count_while(int end, Test&& holds) noexcept {
    int count = 0;
    while (count < end) {
      const int probe = (count + end) / 2;
      if (holds(probe)) {
        count = probe + 1;
      } else {
        end = probe;
      }
    }
    return count;
  }

  Bounds view_;
  glm::vec2 pixel_size_{1, 1};
  int width_ = 0;
  int height_ = 0;
};

}  // namespace territory
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_RASTER_HPP
