// MLWO for wx: the widget covers part of a sibling.
#ifndef GUIMUT_OPERATORS_MLWO_WX_H
#define GUIMUT_OPERATORS_MLWO_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Placing.h"

namespace guimut {
namespace wx {

class Overlapping : public PairingKeeper {
  Outcome move(Moment moment) override {
    const wxRect home = pin.home(widget());
    if (!pair.partnerOf(widget()) && moment == Moment::Settled)
      choosePartner(home);
    const wxWindow *partner = pair.partnerOf(widget());
    if (!partner) {
      pin.putHome(widget());
      return Outcome::refused("it has no shown sibling to cover");
    }
    const wxRect theirs = restingRect(*partner);
    pin.put(widget(), wxRect(startOfOverlap(home.x, home.width, theirs.x, theirs.width),
                             startOfOverlap(home.y, home.height, theirs.y, theirs.height),
                             home.width, home.height));
    return restingRect(widget()).Intersects(theirs)
               ? Outcome::holds()
               : Outcome::refused("it has no area, or does not let itself be moved");
  }

  void choosePartner(const wxRect &home) {
    pair.drop();
    if (Pair::isTaken(widget()))
      return;
    for (wxWindow *sibling : siblingsNear(widget(), home))
      if (!Pair::isTaken(*sibling)) {
        pair.take(widget(), *sibling);
        return drawOnTop(widget());
      }
  }
};

inline void mlwo(const Mutation &mutation, Target &target) { keep<Overlapping>(mutation, target); }

} // namespace wx
} // namespace guimut

#endif
