// MLWO for wx: the widget covers part of a sibling.
#ifndef GUIMUT_OPERATORS_MLWO_WX_H
#define GUIMUT_OPERATORS_MLWO_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/PlacingEffect.h"

namespace guimut {
namespace wx {

class OverlappingWidget : public PairingEffect {
  CheckResult move(Moment moment) override {
    const wxRect requested = placement.requested(widget());
    if (!pair.partnerOf(widget()) && moment == Moment::Settled)
      choosePartner(requested);
    const wxWindow *partner = pair.partnerOf(widget());
    if (!partner) {
      placement.restore(widget());
      return CheckResult::refused("it has no shown sibling to cover");
    }
    const wxRect theirs = unscrolledRect(*partner);
    placement.apply(widget(),
                    wxRect(startOfOverlap(requested.x, requested.width, theirs.x, theirs.width),
                           startOfOverlap(requested.y, requested.height, theirs.y, theirs.height),
                           requested.width, requested.height));
    return unscrolledRect(widget()).Intersects(theirs)
               ? CheckResult::holds()
               : CheckResult::refused("it has no area, or does not let itself be moved");
  }

  void choosePartner(const wxRect &requested) {
    pair.drop();
    if (Pair::isTaken(widget()))
      return;
    for (wxWindow *sibling : siblingsNear(widget(), requested))
      if (!Pair::isTaken(*sibling)) {
        pair.take(widget(), *sibling);
        return drawOnTop(widget());
      }
  }
};

inline void mlwo(const Mutation &mutation, Target &target) {
  startEffect<OverlappingWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
