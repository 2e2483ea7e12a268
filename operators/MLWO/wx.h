// MLWO for wx: the widget covers part of a sibling.
#ifndef GUIMUT_OPERATORS_MLWO_WX_H
#define GUIMUT_OPERATORS_MLWO_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/wx/Placing.h"

namespace guimut {
namespace wx {

class Overlapping : public PlacingKeeper {
  Outcome place(Moment moment) override {
    if (!canBeMoved())
      return placedByGtk();
    const wxRect home = pin.home(widget());
    if (!pair.partnerOf(widget()) && moment == Moment::Settled)
      choosePartner(home);
    const wxWindow *partner = pair.partnerOf(widget());
    if (!partner) {
      pin.putHome(widget());
      return Outcome::refused("it has no shown sibling to cover");
    }
    const wxRect theirs = restingRect(*partner);
    pin.put(widget(), wxRect(approach(home.x, home.width, theirs.x, theirs.width),
                             approach(home.y, home.height, theirs.y, theirs.height), home.width,
                             home.height));
    return restingRect(widget()).Intersects(theirs)
               ? Outcome::holds()
               : Outcome::refused("it has no area, or does not let itself be moved");
  }

  /// The nearest start at which half of the shorter of two spans lies in the other.
  static int approach(int start, int length, int theirStart, int theirLength) {
    const int shared = (std::min(length, theirLength) + 1) / 2;
    return std::max(theirStart + shared - length,
                    std::min(start, theirStart + theirLength - shared));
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

  bool dependsOn(const wxObject *source) const override { return pair.includes(source); }
  void release() override { pair.drop(); }

  Pair pair;
};

inline void mlwo(const Mutation &mutation, Target &target) { keep<Overlapping>(mutation, target); }

} // namespace wx
} // namespace guimut

#endif
