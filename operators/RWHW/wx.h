// RWHW for wx: the window shrinks until at least one whole widget is out of view.
#ifndef GUIMUT_OPERATORS_RWHW_WX_H
#define GUIMUT_OPERATORS_RWHW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/FrozenWindow.h"

namespace guimut {
namespace wx {

class CroppedWindow : public FrozenWindow {
  /// Cuts at the top or the left of the widget for which most of the window remains.
  const char *prepare() override {
    const wxSize size = window().GetClientSize();
    const int leastWidth = leastClientWidth(window());
    double mostKept = 0;
    for (wxWindow *widget : widgetsBelow(window())) {
      if (!widget->IsShownOnScreen() || !isInView(*widget))
        continue;
      const wxRect rect = rectInWindow(*widget);
      const double keptHeight = 1.0 * rect.y / size.y;
      const double keptWidth = rect.x >= leastWidth ? 1.0 * rect.x / size.x : 0;
      if (std::max(keptHeight, keptWidth) <= mostKept)
        continue;
      mostKept = std::max(keptHeight, keptWidth);
      limit =
          keptHeight >= keptWidth ? wxSize(wxDefaultCoord, rect.y) : wxSize(rect.x, wxDefaultCoord);
      lost = widget;
    }
    return lost ? FrozenWindow::prepare() : "no smaller window would hide a whole widget";
  }

  wxSize sizeFor(const wxSize &own) override {
    wxSize size = own;
    size.DecToIfSpecified(limit);
    return size;
  }

  const char *verify() override {
    maintain(Moment::Settled);
    return lost && isInView(*lost) ? "its widgets do not stay where they were" : nullptr;
  }

  wxSize limit;
  wxWindowRef lost;
};

inline void rwhw(const Mutation &mutation, Target &target) {
  startEffect<CroppedWindow>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
