// SWI for wx: the widget is in the tree but invisible, and stays so.
#ifndef GUIMUT_OPERATORS_SWI_WX_H
#define GUIMUT_OPERATORS_SWI_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/WidgetHider.h"

namespace guimut {
namespace wx {

class InvisibleWidget : public WidgetEffect {
  CheckResult change(Moment) override {
    return hider.hide(widget()) ? CheckResult::holds()
                                : CheckResult::refused("it cannot be hidden");
  }

  WidgetHider hider;
};

inline void swi(const Mutation &mutation, Target &target) {
  startEffect<InvisibleWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
