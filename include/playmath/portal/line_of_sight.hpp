#ifndef PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP
#define PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "detail/beam.hpp"
#include "ray.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace portal {

/// The most passages that a line of sight may be allowed.
inline constexpr std::size_t max_sight_crossings = 32;
/// The most lines that one call lists.
inline constexpr std::size_t max_sightlines = 32;

/// The most chains of passages that one call looks through before it gives up.
inline constexpr std::size_t max_sight_chains = 65536;

/// Limits on a line of sight.
template <class T>
struct BasicSightOptions {
  std::size_t max_crossings = 4;              ///< At most `max_sight_crossings`.
  T max_distance = static_cast<T>(max_size);  ///< Along the whole way, at the eye's scale.
  bool through_mirrors = true;                ///< If false, a mirror blocks the way.
  /// As for a ray. A hit this close to the target does not hide it, so a point on a wall can be seen.
  T skin = static_cast<T>(1e-3);
};
/// BasicSightOptions in float.
using SightOptions = BasicSightOptions<float>;

/// One straight way from an eye to a target, which seems to be at `eye + direction * distance`.
template <class T>
struct BasicSightline {
  bool visible = false;                ///< If false, there is no way, and the rest says nothing.
  glm::vec<3, T> direction{0, 0, -1};  ///< Where to look or aim; unit length.
  T distance = 0;                      ///< Over all legs, each measured at the scale of the first.
  BasicLink<T> link{};                 ///< All that it crosses, as one, from the eye's side to the target's.
  std::size_t crossings = 0;           ///< How many passages it goes through.
  std::size_t first_passage = no_index;  ///< The index of the one that the eye looks into.
};
/// BasicSightline in float.
using Sightline = BasicSightline<float>;

namespace detail {

/// Searches chains of passages depth first. Each allows one line to the target, which is then tried as a ray:
/// first against the passages alone, and only then against the caller's scene.
template <class T, class Query>
class SightSearch {
 public:
  SightSearch(Span<const BasicPassage<T>> passages, const glm::vec<3, T>& eye, const glm::vec<3, T>& target,
              Query& query, const BasicSightOptions<T>& options, Span<BasicSightline<T>> out) noexcept
      : passages_(passages),
        eye_(eye),
        target_(target),
        query_(query),
        options_(options),
        out_(out),
        limit_((std::min)(options.max_distance, static_cast<T>(max_size))) {}

  Result<std::size_t> run() {
    if (const Result<void> tried = try_line(eye_, 1, 0); !tried) return tried.error();
    if (options_.max_crossings > 0) {
      if (const Result<void> searched = search(Beam<T>(eye_), 0); !searched) return searched.error();
    }
    return count_;
  }

 private:
  /// `beam` has been through the first `depth` passages of the chain.
  Result<void> search(const Beam<T>& beam, std::size_t depth) {
    if (++chains_ > max_sight_chains) {
      return Error{ErrorCode::over_limit,
                   "more than 65536 chains of passages are in sight; lower max_crossings or max_distance"};
    }
    for (std::size_t index = 0; index < passages_.size(); ++index) {
      const BasicPassage<T>& passage = passages_[index];
      const Sweep<T>& entry = PassageAccess::way_in(passage);
      const glm::vec<3, T> offset = entry.after.center - beam.eye();
      const T range = limit_ * beam.scale() + entry.radius;
      if (glm::length(offset) > range || !beam.may_enter(entry)) continue;
      if (!passage.is_open() || (passage.is_mirror() && !options_.through_mirrors)) continue;

      chain_[depth] = index;
      const BasicLink<T> link = passage.link();
      const T scale = beam.scale() * link.scale();
      if (!is_size(scale)) continue;
      const glm::vec<3, T> image = link.point(beam.eye());
      if (may_show_target(passage, image)) {
        if (const Result<void> tried = try_line(image, scale, depth + 1); !tried) return tried;
      }
      if (depth + 1 == options_.max_crossings) continue;
      if (const std::optional<Beam<T>> next = beam.through(passage)) {
        if (const Result<void> searched = search(*next, depth + 1); !searched) return searched;
      }
    }
    return {};
  }

  /// Whether the line to the target, from the eye's image behind the exit, goes through about the opening.
  bool may_show_target(const BasicPassage<T>& passage, const glm::vec<3, T>& image) const noexcept {
    const Opening<T>& exit = PassageAccess::way_out(passage).after;
    const T ahead = clearance(exit, target_);
    if (ahead < 0) return false;
    const glm::vec<3, T> line = target_ - image;
    const T rise = glm::dot(exit.front, line);
    if (!(rise > 0)) return false;
    const glm::vec<2, T> spot = along_plane(exit, (target_ - exit.center) - line * (ahead / rise));
    const glm::vec<2, T> reach =
        PassageAccess::way_in(passage).after.reach * (passage.link().scale() * T(1.01));
    return std::abs(spot.x) <= reach.x && std::abs(spot.y) <= reach.y;
  }

  Result<void> try_line(const glm::vec<3, T>& image, T scale, std::size_t depth) {
    glm::vec<3, T> direction = target_ - image;
    const T distance = glm::length(direction) / scale;
    if (!is_finite(distance) || distance > limit_) return {};
    if (!is_direction(direction)) {
      keep(BasicSightline<T>{true});
      return {};
    }
    for (std::size_t step = depth; step-- > 0;)
      direction = passages_[chain_[step]].link().inverse().direction(direction);
    const BasicRay<T> ray{eye_, unit(direction), distance};

    const auto is_on_chain = [&](std::size_t crossings, std::size_t passage) {
      return crossings < depth && chain_[crossings] == passage;
    };
    const T rounding = 16 * epsilon<T> * (distance * scale + largest_magnitude(target_));
    const T far_enough = distance - (std::max)(options_.skin, rounding) / scale;
    const auto arrives = [&](const BasicRayEnd<T>& end) {
      return end.crossings == depth && end.distance >= far_enough;
    };
    const auto empty_scene = [](const BasicRay<T>&) { return std::optional<T>(); };

    const Result<BasicRayEnd<T>> clear = follow_ray(passages_, ray, empty_scene, options_.skin, is_on_chain);
    if (!clear || !arrives(*clear)) return {};
    const Result<BasicRayEnd<T>> end = follow_ray(passages_, ray, query_, options_.skin, is_on_chain);
    if (!end) return end.error();
    if (arrives(*end))
      keep({true, ray.direction, distance, end->link, depth, depth > 0 ? chain_[0] : no_index});
    return {};
  }

  /// Keeps the list in order. Once it is full, only lines shorter than its last are looked for.
  void keep(const BasicSightline<T>& line) noexcept {
    if (count_ == out_.size() && line.distance >= limit_) return;
    std::size_t place = count_ < out_.size() ? count_++ : count_ - 1;
    for (; place > 0 && line.distance < out_[place - 1].distance; --place) out_[place] = out_[place - 1];
    out_[place] = line;
    if (count_ == out_.size()) limit_ = out_.back().distance;
  }

  Span<const BasicPassage<T>> passages_;
  glm::vec<3, T> eye_, target_;
  Query& query_;
  BasicSightOptions<T> options_;
  Span<BasicSightline<T>> out_;
  T limit_;
  std::size_t count_ = 0;
  std::size_t chains_ = 0;
  std::array<std::size_t, max_sight_crossings> chain_{};
};

template <class T, class Query>
Result<std::size_t> find_sightlines(Span<const BasicPassage<T>> passages, const glm::vec<3, T>& eye,
                                    const glm::vec<3, T>& target, Query& query,
                                    const BasicSightOptions<T>& options, Span<BasicSightline<T>> out) {
  if (!is_finite(eye) || !is_finite(target) || !is_finite(options.max_distance) || !is_finite(options.skin)) {
    return Error{ErrorCode::not_finite, "the eye, the target or the options hold a NaN or an infinity"};
  }
  if (options.max_distance < 0 || options.skin < 0)
    return Error{ErrorCode::out_of_range, "max_distance or the skin is negative"};
  if (options.max_crossings > max_sight_crossings) {
    return Error{ErrorCode::over_limit, "a line of sight's max_crossings may be at most 32"};
  }
  return SightSearch<T, Query>(passages, eye, target, query, options, out).run();
}

}  // namespace detail

/// The shortest way by which `eye` sees `target`, directly or through passages. `query` is as for `raycast`,
/// and must leave out the bodies of the two ends. An entry's front hides what is behind it. Fails on a NaN,
/// an infinity, options out of range, a bad answer from the query, or more than `max_sight_chains` chains.
template <class T = float, class Query>
Result<BasicSightline<T>> line_of_sight(Span<const BasicPassage<detail::Same<T>>> passages,
                                        glm::vec<3, T> eye, glm::vec<3, T> target, Query&& query,
                                        const BasicSightOptions<T>& options = {}) {
  BasicSightline<T> shortest;
  const Result<std::size_t> count = detail::find_sightlines<T>(passages, eye, target, query, options,
                                                               Span<BasicSightline<T>>(&shortest, 1));
  if (!count) return count.error();
  return shortest;
}

/// The same for types that convert to GLM's vector.
template <class Eye = detail::Braced<3>, class Target = detail::Braced<3>, class Query,
          class T = detail::ScalarOf<glm::vec3, Eye, Target>,
          detail::IfConverts<glm::vec<3, T>, Eye, Target> = 0>
Result<BasicSightline<T>> line_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, Eye&& eye,
                                        Target&& target, Query&& query,
                                        const BasicSightOptions<T>& options = {}) {
  return portal::line_of_sight<T>(passages, std::forward<Eye>(eye), std::forward<Target>(target), query,
                                  options);
}

/// Fills `out` with the shortest ways, shortest first and `max_sightlines` at most, and returns their number:
/// a sound is heard from each. Fails as `line_of_sight` does, and on an empty buffer.
template <class T = float, class Query>
Result<std::size_t> lines_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, glm::vec<3, T> eye,
                                   glm::vec<3, T> target, Query&& query,
                                   Span<BasicSightline<detail::Same<T>>> out,
                                   const BasicSightOptions<T>& options = {}) {
  if (out.empty()) return Error{ErrorCode::size_mismatch, "out needs room for one line at least"};
  std::array<BasicSightline<T>, max_sightlines> found;  // so that a failure leaves `out` as it was
  const Span<BasicSightline<T>> room(found.data(), (std::min)(out.size(), found.size()));
  const Result<std::size_t> count = detail::find_sightlines<T>(passages, eye, target, query, options, room);
  if (count) std::copy_n(found.begin(), *count, out.begin());
  return count;
}

/// The same for types that convert to GLM's vector.
template <class Eye = detail::Braced<3>, class Target = detail::Braced<3>, class Query,
          class T = detail::ScalarOf<glm::vec3, Eye, Target>,
          detail::IfConverts<glm::vec<3, T>, Eye, Target> = 0>
Result<std::size_t> lines_of_sight(Span<const BasicPassage<detail::Same<T>>> passages, Eye&& eye,
                                   Target&& target, Query&& query, Span<BasicSightline<detail::Same<T>>> out,
                                   const BasicSightOptions<T>& options = {}) {
  return portal::lines_of_sight<T>(passages, std::forward<Eye>(eye), std::forward<Target>(target), query, out,
                                   options);
}

}  // namespace portal
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_PORTAL_LINE_OF_SIGHT_HPP
