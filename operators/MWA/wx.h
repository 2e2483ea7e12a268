// MWA for wx: the widget's colours clearly differ.
#ifndef GUIMUT_OPERATORS_MWA_WX_H
#define GUIMUT_OPERATORS_MWA_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/WidgetEffect.h"

namespace guimut {
namespace wx {

class RecolouredWidget : public WidgetEffect {
  CheckResult change(Moment) override {
    const wxColour own = widget().GetBackgroundColour();
    if (!background.IsOk() || own != background) {
      const bool isPinkish = own.IsOk() && own.Red() > 160 && own.Green() < 128 && own.Blue() > 96;
      background = isPinkish ? wxColour(0, 200, 80) : wxColour(255, 64, 200);
      // Own colours, which the widget's children do not inherit.
      widget().SetOwnBackgroundColour(background);
      widget().Refresh();
    }
    const wxColour foreground(0, 0, 160);
    if (widget().GetForegroundColour() != foreground)
      widget().SetOwnForegroundColour(foreground);
    return widget().GetBackgroundColour() == background
               ? CheckResult::holds()
               : CheckResult::refused("it does not take a background colour");
  }

  wxColour background;
};

inline void mwa(const Mutation &mutation, Target &target) {
  startEffect<RecolouredWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
