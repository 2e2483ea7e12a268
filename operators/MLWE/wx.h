// MLWE for wx: the widget straddles its window's edge.
#ifndef GUIMUT_OPERATORS_MLWE_WX_H
#define GUIMUT_OPERATORS_MLWE_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/PlacingEffect.h"

namespace guimut {
namespace wx {

class StraddlingWidget : public MovingEffect {
  CheckResult move(Moment moment) override {
    const wxRect requested = placement.requested(widget());
    const wxPoint origin =
        rectInWindow(widget()).GetPosition() - unscrolledRect(widget()).GetPosition();
    const wxRect window(wxGetTopLevelParent(&widget())->GetClientSize());
    const wxRect view = viewOf(widget());

    // The widget keeps its parent, which may end short of the edge, so it has to span that gap.
    wxRect start(requested.GetPosition() + origin, requested.GetSize());
    start.x = std::max(view.x, std::min(start.x, view.x + view.width - start.width));
    start.y = std::max(view.y, std::min(start.y, view.y + view.height - start.height));
    const wxPoint corners[] = {
        wxPoint((view.x + view.width + window.width - requested.width) / 2, start.y),
        wxPoint(start.x, (view.y + view.height + window.height - requested.height) / 2),
        wxPoint((view.x - requested.width) / 2, start.y),
        wxPoint(start.x, (view.y - requested.height) / 2)};
    for (const wxPoint &corner : corners) {
      const wxRect rect(corner, requested.GetSize());
      if (!straddles(rect, window, view))
        continue;
      placement.apply(widget(), wxRect(corner - origin, requested.GetSize()));
      if (moment == Moment::Settled && raisedIn.get() != widget().GetParent()) {
        drawOnTop(widget());
        raisedIn = widget().GetParent();
      }
      return straddles(rectInWindow(widget()), window, view)
                 ? CheckResult::holds()
                 : CheckResult::refused("it does not let itself be moved");
    }
    placement.restore(widget());
    return CheckResult::refused("its parent ends too far from the window's edges");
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

inline void mlwe(const Mutation &mutation, Target &target) {
  startEffect<StraddlingWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
