// MWS for wx: the widget's size clearly differs. It shrinks, so that it covers no sibling.
#ifndef GUIMUT_OPERATORS_MWS_WX_H
#define GUIMUT_OPERATORS_MWS_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/PlacingEffect.h"

namespace guimut {
namespace wx {

class ResizedWidget : public PlacingEffect {
  CheckResult place(Moment moment) override {
    if (isBar(widget()))
      return CheckResult::refused("it is a bar, which its frame sizes");
    if (!gtk::isPlacedByWx(widget()))
      return moment == Moment::Settled ? resizeThroughGtk() : CheckResult::waits();
    const wxRect requested = placement.requested(widget());
    if (requested.IsEmpty())
      return CheckResult::refused("it has no area");
    placement.apply(widget(), wxRect(requested.GetPosition(), otherThan(requested.GetSize())));
    return differsFrom(requested.GetSize());
  }

  /// The longer side shrinks, and the shorter too if it has more than a line of text needs.
  static wxSize otherThan(const wxSize &size) {
    const int tiny = 12, roomy = 60;
    if (std::max(size.x, size.y) < tiny)
      return size * 3;
    return wxSize(size.x >= std::min(size.y, roomy) ? scaled(size.x, shrinkage) : size.x,
                  size.y > std::min(size.x, roomy) ? scaled(size.y, shrinkage) : size.y);
  }

  /// A notebook page gives way to margins. A tool bar gives its controls what they ask for.
  CheckResult resizeThroughGtk() {
    if (sizeBefore == wxDefaultSize) {
      sizeBefore = widget().GetSize();
      const wxSize margin = sizeBefore - scaled(sizeBefore, shrinkage);
      if (wxNotebook *notebook = notebookOf(widget())) {
        gtk::call("gtk_widget_set_margin_end", widget().GetHandle(), margin.x);
        gtk::call("gtk_widget_set_margin_bottom", widget().GetHandle(), margin.y);
        gtk::allocateNow(*notebook);
      } else {
        widget().SetSize(sizeBefore.x + margin.x, sizeBefore.y);
      }
    }
    return differsFrom(sizeBefore);
  }

  CheckResult differsFrom(const wxSize &size) const {
    return widget().GetSize() != size ? CheckResult::holds()
                                      : CheckResult::refused("it does not let itself be sized");
  }

  wxSize sizeBefore = wxDefaultSize;
};

inline void mws(const Mutation &mutation, Target &target) {
  startEffect<ResizedWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
