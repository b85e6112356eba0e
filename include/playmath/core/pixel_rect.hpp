#ifndef PLAYMATH_CORE_PIXEL_RECT_HPP
#define PLAYMATH_CORE_PIXEL_RECT_HPP

#include "version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {

/// Whole pixels from column x and row y on, as scissor tests and texture updates take them.
struct PixelRect {
  int x = 0;       ///< The first column.
  int y = 0;       ///< The first row.
  int width = 0;   ///< How many columns.
  int height = 0;  ///< How many rows.
};

}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_PIXEL_RECT_HPP
