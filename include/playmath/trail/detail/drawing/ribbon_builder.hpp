#ifndef PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP
#define PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP

// Strokes a trail as one triangle strip. Gentle turns are mitred and sharp ones rounded, as the trail is for
// hits.

#include <cmath>
#include <cstddef>
#include <glm/vec2.hpp>

#include "../../../core/version.hpp"
#include "../../ribbon.hpp"
#include "../basics.hpp"
#include "../state/store.hpp"
#include "segments.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace trail::detail {

/// Vertices come in pairs, left then right. No triangle is flipped; triangles without area bridge the gaps.
class RibbonBuilder {
 public:
  /// Returns the number of vertices. With a null `out` it only counts.
  static std::size_t build(const Store& store, const Named& named, const RibbonOptions& options,
                           RibbonVertex* out) noexcept {
    RibbonBuilder builder(options, out);
    if (options.follow_head) builder.zero_arc_ = arc_range(store, named).head;
    for_each_segment(store, named, [&](const Segment& segment) { builder.add(segment); });
    builder.finish_piece();
    return builder.size_;
  }

  /// Whether a buffer of this size surely holds the ribbon, so that it need not be counted first.
  static bool surely_fits(const Store& store, const Named& named, std::size_t size) noexcept {
    constexpr std::size_t most_per_chunk = 22 * Chunk::capacity;  // Two pairs and a fan of 9 at each point.
    return named.player != none && store.torus() == nullptr &&
           size / most_per_chunk >= store.trails()[named.player].chunk_count;
  }

 private:
  /// Turns of up to about 26 degrees are mitred; the tip then stands out by under 3% of the half-width.
  static constexpr double gentle_cosine = 0.9;

  RibbonBuilder(const RibbonOptions& options, RibbonVertex* out) noexcept : options_(options), out_(out) {}

  static Strict2 left_of(Strict2 direction) noexcept { return {-direction.y, direction.x}; }
  static Strict2 opposite(Strict2 direction) noexcept { return {-direction.x, -direction.y}; }

  void add(const Segment& segment) noexcept {
    const Strict2 way = Strict2(segment.to) - Strict2(segment.from);
    const Strict size = length(way);
    const Strict2 left = left_of(way) * (1 / size);
    const Strict half_width = double{options_.half_width.value_or(segment.half_width)};
    if (segment.starts_piece) {
      start_piece(segment, left, half_width);
      room_ = size;
    } else {
      room_ = size - turn(left, half_width, 0.5 * size);
    }
    left_ = left;
    move_corner(segment.to, segment.to_arc);
  }

  void move_corner(glm::vec2 point, Strict arc) noexcept {
    corner_ = Strict2(point);
    if (out_ != nullptr) corner_u_ = ((arc - zero_arc_) / double{options_.texture_length}).to_float();
  }

  void start_piece(const Segment& segment, Strict2 left, Strict half_width) noexcept {
    finish_piece();
    if (size_ == 0 && !options_.follow_head) {
      // Whole repeats are dropped, so that uv.x stays precise however far the head has come.
      const Strict period = 1024 * Strict(double{options_.texture_length});
      zero_arc_ = std::floor((segment.from_arc / period).value()) * period;
    }
    move_corner(segment.from, segment.from_arc);
    half_width_ = half_width;
    if (size_ != 0) {
      if (out_ != nullptr) out_[size_] = out_[size_ - 1];
      ++size_;
      put(left, 0);
    }
    put_pair(left);
  }

  void finish_piece() noexcept {
    if (size_ != 0) put_pair(left_);
  }

  /// Joins two segments at the corner, and returns how much of the second one's inner edge that takes.
  Strict turn(Strict2 left, Strict half_width, Strict room_ahead) noexcept {
    const Strict cosine = dot(left_, left);
    const Strict sine = cross(left_, left);
    const Strict inward = sine >= 0 ? 1 : -1;
    // The inner edges cross at this distance from the corner, unless a segment ends first.
    const bool edges_cross = half_width.value() == half_width_.value() && cosine > -0.99 &&
                             half_width * magnitude(sine) <= (1 + cosine) * lesser(room_, room_ahead);
    if (!edges_cross) {
      put_pair(left_);
      half_width_ = greater(half_width_, half_width);
      put_fan({0, 0}, 0.5F, inward, left);
      half_width_ = half_width;
      put_pair(left);
      return 0;
    }
    const Strict stretch = 1 / (1 + cosine);
    const Strict2 mitre = (left_ + left) * stretch;
    if (cosine >= gentle_cosine) {
      put_pair(mitre);
    } else {
      put_fan(mitre * inward, inward > 0 ? 0.0F : 1.0F, inward, left);
    }
    return half_width * magnitude(sine) * stretch;
  }

  /// Rounds the outside of a turn, with triangles that share the hub.
  void put_fan(Strict2 hub, float hub_v, Strict inward, Strict2 left) noexcept {
    Strict2 rim[9] = {left_ * -inward};
    rim[8] = left * -inward;
    std::size_t stride = 8;
    for (; stride > 1 && dot(rim[0], rim[stride]) < gentle_cosine; stride /= 2) {
      // Halving across the chord also works for a turn right round.
      for (std::size_t i = 0; i < 8; i += stride) {
        const Strict2 across = left_of(rim[i] - rim[i + stride]);
        rim[i + stride / 2] = across * (1 / length(across)) * inward;
      }
    }
    for (std::size_t i = 0; i <= 8; i += stride) {
      if (inward > 0) put(hub, hub_v);
      put(rim[i], inward > 0 ? 1.0F : 0.0F);
      if (inward < 0) put(hub, hub_v);
    }
  }

  void put_pair(Strict2 left) noexcept {
    put(left, 0);
    put(opposite(left), 1);
  }

  /// The offset is in half-widths.
  void put(Strict2 offset, float v) noexcept {
    if (out_ != nullptr) out_[size_] = {(corner_ + offset * half_width_).to_vec2(), {corner_u_, v}};
    ++size_;
  }

  const RibbonOptions& options_;
  RibbonVertex* out_;
  std::size_t size_ = 0;
  Strict zero_arc_;
  Strict2 corner_;  ///< The newest point, whose vertices wait for the next.
  float corner_u_ = 0;
  Strict half_width_;  ///< Of the segment that ends at the corner, as are the next two.
  Strict2 left_;
  Strict room_;  ///< What is left of its inner edge.
};

}  // namespace trail::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TRAIL_DETAIL_DRAWING_RIBBON_BUILDER_HPP
