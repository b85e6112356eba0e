#ifndef PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP
#define PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP

// Turns new labels into work for the splicer.

#include <cstdint>

#include "../state/borders.hpp"
#include "overlay.hpp"
#include "splicer.hpp"

namespace playmath {
inline namespace PLAYMATH_DETAIL_NAMESPACE {
namespace territory::detail {

/// Starts a splice that puts the overlay into the map, with new_label(half) on the left of each half-edge.
/// Returns a box around all that changes. If that is empty no label changes, and the splice must be dropped,
/// so that the map is not bent for nothing.
template <class NewLabel>
Box relabel_overlay(const Borders& borders, const Overlay& overlay, Splicer& splicer, NewLabel&& new_label) {
  splicer.begin();
  Box changed;
  for (Half half = 0; half < 2 * overlay.arcs.size(); half += 2) {
    const Arc& arc = overlay.arcs[half / 2];
    if (arc.merged_away) continue;
    const Label left = new_label(half);
    const Label right = new_label(half + 1);
    const bool changes = left != arc.labels[0] || right != arc.labels[1];
    if (arc.chain != none) {
      if (!changes) continue;
      splicer.take_out(arc.chain);
    }
    if (changes) changed.add(box_of(borders, arc));
    const EndKind open = changes ? EndKind::changed : EndKind::unchanged;
    splicer.put_in(arc.points, left, right, overlay.starts_open(half) ? open : EndKind::complete,
                   overlay.starts_open(half + 1) ? open : EndKind::complete);
  }
  if (changed.empty()) return changed;
  changed.add(overlay.bent);
  overlay.for_each_disturbed_chain([&splicer](std::uint32_t chain) { splicer.take_out(chain); });
  return changed;
}

/// Adds to a splice that the left of one of the map's half-edges gets a new label. Returns the box around it.
inline Box relabel_half(const Borders& borders, Half half, Label label, Splicer& splicer) {
  const Chain& chain = borders[half / 2];
  const bool forward = (half & 1U) == 0;
  splicer.take_out(half / 2);
  splicer.put_in(chain.points(), forward ? label : chain.labels[0], forward ? chain.labels[1] : label,
                 EndKind::changed, EndKind::changed);
  return chain.box;
}

}  // namespace territory::detail
}  // namespace PLAYMATH_DETAIL_NAMESPACE
}  // namespace playmath

#endif  // PLAYMATH_TERRITORY_DETAIL_EDIT_RELABEL_HPP
