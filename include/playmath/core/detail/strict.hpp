#ifndef PLAYMATH_CORE_DETAIL_STRICT_HPP
#define PLAYMATH_CORE_DETAIL_STRICT_HPP

#include <cmath>
#include <glm/vec2.hpp>

#include "../version.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace detail {

/// The same number, which the optimiser cannot tell to equal any other.
template <class Number>
Number disguised(Number value) noexcept {
#if defined(__wasm)
  // With SIMD, LLVM 14 can read a volatile's place on the stack after something else has taken it.
  __asm__ volatile("" : "+r"(value));
  return value;
#else
  const volatile Number stored = value;
  return stored;
#endif
}

/// The same number, with its history hidden from the optimiser, which therefore cannot fuse, reorder or widen
/// the arithmetic on either side of it. The empty assembly costs no instruction; `volatile` costs a store.
template <class Number>
Number pinned(Number value) noexcept {
#if defined(__GNUC__) && defined(__x86_64__)
  __asm__("" : "+x"(value));
  return value;
#elif defined(__GNUC__) && defined(__aarch64__)
  __asm__("" : "+w"(value));
  return value;
#else
  return disguised(value);
#endif
}

/// A double whose every operation is rounded as written, so it gives the same bits with FMA and fast-math.
class Strict {
 public:
  constexpr Strict() noexcept = default;
  Strict(double value) noexcept : value_(pinned(value)) {}

  double value() const noexcept { return value_; }
  float to_float() const noexcept { return pinned(static_cast<float>(value_)); }

  friend Strict operator+(Strict a, Strict b) noexcept { return a.value_ + b.value_; }
  friend Strict operator-(Strict a, Strict b) noexcept { return a.value_ - b.value_; }
  friend Strict operator-(Strict a) noexcept { return -a.value_; }
  friend Strict operator*(Strict a, Strict b) noexcept { return a.value_ * b.value_; }
  friend Strict operator/(Strict a, Strict b) noexcept {
    // Fast-math turns two divisions by one number into multiplications by its reciprocal.
    return a.value_ / disguised(b.value_);
  }
  friend bool operator<(Strict a, Strict b) noexcept { return a.value_ < b.value_; }
  friend bool operator>(Strict a, Strict b) noexcept { return b < a; }
  friend bool operator<=(Strict a, Strict b) noexcept { return a.value_ <= b.value_; }
  friend bool operator>=(Strict a, Strict b) noexcept { return b <= a; }
  friend Strict square_root(Strict a) noexcept { return std::sqrt(a.value_); }
  friend Strict magnitude(Strict a) noexcept { return std::fabs(a.value_); }

 private:
  double value_ = 0;
};

/// A point or a vector of the plane in Strict arithmetic.
struct Strict2 {
  Strict x, y;

  constexpr Strict2() noexcept = default;
  Strict2(Strict new_x, Strict new_y) noexcept : x(new_x), y(new_y) {}
  explicit Strict2(glm::vec2 point) noexcept : x(point.x), y(point.y) {}

  glm::vec2 to_vec2() const noexcept { return {x.to_float(), y.to_float()}; }

  friend Strict2 operator+(Strict2 a, Strict2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
  friend Strict2 operator-(Strict2 a, Strict2 b) noexcept { return {a.x - b.x, a.y - b.y}; }
  friend Strict2 operator*(Strict2 a, Strict factor) noexcept { return {a.x * factor, a.y * factor}; }
  friend Strict dot(Strict2 a, Strict2 b) noexcept { return a.x * b.x + a.y * b.y; }
  friend Strict cross(Strict2 a, Strict2 b) noexcept { return a.x * b.y - a.y * b.x; }
  friend Strict length(Strict2 a) noexcept { return square_root(dot(a, a)); }
  /// A quarter turn clockwise: the outward side of an edge that runs counter-clockwise.
  friend Strict2 right_of(Strict2 a) noexcept { return {a.y, -a.x}; }
  /// `a` turned by the angle of the unit vector `turn`.
  friend Strict2 rotated(Strict2 a, Strict2 turn) noexcept { return a * turn.x - right_of(a) * turn.y; }
  /// The unit vector along `a`, or +X when it has no length.
  friend Strict2 direction_of(Strict2 a) noexcept {
    const Strict size = length(a);
    return size > 0 ? Strict2(a.x / size, a.y / size) : Strict2(1, 0);
  }
};

}  // namespace detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_CORE_DETAIL_STRICT_HPP
