#ifndef PLAYMATH_PORTAL_PASSAGE_HPP
#define PLAYMATH_PORTAL_PASSAGE_HPP

#include <cstddef>
#include <utility>

#include "../core/result.hpp"
#include "detail/sweep.hpp"
#include "link.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// Stands for no passage or no view, where an index is reported.
inline constexpr std::size_t no_index = ~std::size_t{0};

/// The most that a caller may allow one step or one ray to cross.
inline constexpr std::size_t max_crossings = 1024;

namespace detail {
struct PassageAccess;

template <class T>
bool is_same_portal(const BasicPortal<T>& a, const BasicPortal<T>& b) noexcept {
  return a.pose.position == b.pose.position && a.pose.orientation == b.pose.orientation &&
         a.half_size == b.half_size && a.scale == b.scale && a.shape == b.shape;
}
}  // namespace detail

/// One way through: into the front of an entry and out of the front of its exit. Views, bodies and rays take
/// a list of these; a pair that works both ways is a passage and its `inverse()`. The default is closed, and
/// they ignore it, so it can keep a place in the list for a portal that is not there yet.
template <class T>
class BasicPassage {
 public:
  /// A passage whose portals stand still. Fails as Link::between does.
  static Result<BasicPassage> between(const BasicPortal<T>& entry, const BasicPortal<T>& exit) noexcept {
    return BasicPassage().moved_to(entry, exit);
  }

  /// A mirror: its own exit, with a link that reflects. Views, rays and lines of sight come back out of its
  /// front. Bodies never go through it; stopping them is left to the wall that it hangs on. Fails as
  /// Link::between does.
  static Result<BasicPassage> mirror(const BasicPortal<T>& glass) noexcept {
    Result<BasicPassage> made = between(glass, glass);
    if (made) made->link_ = detail::reflection_in(made->way_in_.after);
    return made;
  }

  /// This passage over the next step, in which its portals move steadily from where they are to these places.
  /// Call it before every step; the same places again bring them to rest. A closed passage opens there at
  /// rest, and a mirror stays a mirror. Fails as Link::between does, or if a mirror is given two places.
  Result<BasicPassage> moved_to(const BasicPortal<T>& entry, const BasicPortal<T>& exit) const noexcept {
    if (const Result<void> valid = detail::validate(entry, 0); !valid) return valid.error();
    if (const Result<void> valid = detail::validate(exit, 1); !valid) return valid.error();
    if (is_mirror() && !detail::is_same_portal(entry, exit)) {
      return Error{ErrorCode::bad_shape, "a mirror is its own exit; give the same portal twice", 1};
    }
    const detail::Opening<T> way_in = detail::opening_of(entry);
    const detail::Opening<T> way_out = detail::opening_of(exit);
    BasicPassage moved;
    moved.is_open_ = true;
    moved.way_in_ = detail::sweep_of(is_open_ ? way_in_.after : way_in, way_in);
    moved.way_out_ = detail::sweep_of(is_open_ ? way_out_.after : way_out, way_out);
    moved.link_ = is_mirror() ? detail::reflection_in(way_in) : detail::link_of(way_in, way_out);
    moved.entry_ = entry;
    moved.exit_ = exit;
    return moved;
  }

  /// The way back, with the same motion. A mirror is its own.
  [[nodiscard]] BasicPassage inverse() const noexcept {
    BasicPassage back = *this;
    std::swap(back.way_in_, back.way_out_);
    std::swap(back.entry_, back.exit_);
    back.link_ = link_.inverse();
    return back;
  }

  /// False only for the default.
  [[nodiscard]] bool is_open() const noexcept { return is_open_; }

  /// Whether it came from `mirror`.
  [[nodiscard]] bool is_mirror() const noexcept { return link_.is_mirrored(); }

  /// The way in, at the end of the step. Views and rays see both portals there.
  [[nodiscard]] BasicPortal<T> entry() const noexcept { return entry_; }
  /// The way out, at the end of the step.
  [[nodiscard]] BasicPortal<T> exit() const noexcept { return exit_; }
  /// The map from `entry()` to `exit()`.
  [[nodiscard]] BasicLink<T> link() const noexcept { return link_; }

 private:
  friend struct detail::PassageAccess;

  detail::Sweep<T> way_in_;
  bool is_open_ = false;
  detail::Sweep<T> way_out_;
  BasicLink<T> link_;
  BasicPortal<T> entry_;
  BasicPortal<T> exit_;
};
/// BasicPassage in float.
using Passage = BasicPassage<float>;

namespace detail {

struct PassageAccess {
  template <class T>
  static const Sweep<T>& way_in(const BasicPassage<T>& passage) noexcept {
    return passage.way_in_;
  }
  template <class T>
  static const Sweep<T>& way_out(const BasicPassage<T>& passage) noexcept {
    return passage.way_out_;
  }
};

template <class T>
bool carries_bodies(const BasicPassage<T>& passage) noexcept {
  return passage.is_open() && !passage.is_mirror();
}

inline Result<void> validate_crossing_limit(std::size_t limit) noexcept {
  if (limit > max_crossings) return Error{ErrorCode::over_limit, "max_crossings may be at most 1024"};
  return {};
}

}  // namespace detail

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_PASSAGE_HPP
