// MLWE for wx: the widget straddles its window's edge.
#ifndef GUIMUT_OPERATORS_MLWE_WX_H
#define GUIMUT_OPERATORS_MLWE_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Placing.h"

namespace guimut {
namespace wx {

class Straddling : public MovingKeeper {
  Outcome move(Moment moment) override {
    const wxRect home = pin.home(widget());
    const wxPoint origin =
        rectInWindow(widget()).GetPosition() - restingRect(widget()).GetPosition();
    const wxRect window(wxGetTopLevelParent(&widget())->GetClientSize());
    const wxRect view = viewOf(widget());

    // The widget keeps its parent, which may end short of the edge, so it has to span that gap.
    wxRect start(home.GetPosition() + origin, home.GetSize());
    start.x = std::max(view.x, std::min(start.x, view.x + view.width - start.width));
    start.y = std::max(view.y, std::min(start.y, view.y + view.height - start.height));
    const wxPoint corners[] = {
        wxPoint((view.x + view.width + window.width - home.width) / 2, start.y),
        wxPoint(start.x, (view.y + view.height + window.height - home.height) / 2),
        wxPoint((view.x - home.width) / 2, start.y), wxPoint(start.x, (view.y - home.height) / 2)};
    for (const wxPoint &corner : corners) {
      const wxRect rect(corner, home.GetSize());
      if (!straddles(rect, window, view))
        continue;
      pin.put(widget(), wxRect(corner - origin, home.GetSize()));
      if (moment == Moment::Settled && raisedIn.get() != widget().GetParent()) {
        drawOnTop(widget());
        raisedIn = widget().GetParent();
      }
      return straddles(rectInWindow(widget()), window, view)
                 ? Outcome::holds()
                 : Outcome::refused("it does not let itself be moved");
    }
    pin.putHome(widget());
    return Outcome::refused("its parent ends too far from the window's edges");
  }

  static bool straddles(const wxRect &rect, const wxRect &window, const wxRect &view) {
    const int leastShown = 4;
    const wxRect shown = rect.Intersect(view);
    return !shown.IsEmpty() && !window.Contains(rect) &&
           shown.width >= std::min(leastShown, rect.width) &&
           shown.height >= std::min(leastShown, rect.height);
  }

  wxWindowRef raisedIn;
};

inline void mlwe(const Mutation &mutation, Target &target) { keep<Straddling>(mutation, target); }

} // namespace wx
} // namespace guimut

#endif
