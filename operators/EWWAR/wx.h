// EWWAR and RWWAR for wx: the window is larger or smaller and its layout follows.
#ifndef GUIMUT_OPERATORS_EWWAR_WX_H
#define GUIMUT_OPERATORS_EWWAR_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/WindowEffect.h"

namespace guimut {
namespace wx {

class FlexibleWindow : public WindowEffect {
protected:
  const char *prepare() override {
    before = arrangement();
    return nullptr;
  }

  /// A sizer has followed even if nothing in it stretches, and a window without widgets draws
  /// itself.
  const char *verify() override {
    const bool hasFollowed = window().GetSizer() || before.empty() || arrangement() != before;
    return hasFollowed ? nullptr : "it has no layout that could follow";
  }

private:
  std::vector<wxRect> arrangement() const {
    std::vector<wxRect> rects;
    for (const wxWindow *child : clientChildren(window()))
      rects.push_back(child->GetRect());
    return rects;
  }

  std::vector<wxRect> before;
};

class EnlargedWindow : public FlexibleWindow {
  wxSize sizeFor(const wxSize &own) override { return scaled(own, expansion); }
};

/// Tests should tolerate this, so it takes the room that the widgets can spare. A window with none
/// to spare gets a little narrower.
class ReducedWindow : public FlexibleWindow {
  const char *prepare() override {
    for (wxWindow *widget : widgetsBelow(window()))
      if (widget->IsShownOnScreen() && isInView(*widget))
        inView.push_back(widget);
    return FlexibleWindow::prepare();
  }

  wxSize sizeFor(const wxSize &own) override {
    const int leastChange = 10;
    wxSize size = scaled(own, reduction);
    size.IncTo(neededSize());
    size.DecTo(own);
    const bool isClear = own.x - size.x >= leastChange || own.y - size.y >= leastChange;
    return isClear ? size : wxSize(scaled(own.x, 0.9), own.y);
  }

  wxSize neededSize() const {
    if (window().GetSizer())
      return window().GetSizer()->GetMinSize();
    const std::vector<wxWindow *> children = clientChildren(window());
    return children.size() == 1 ? children.front()->GetEffectiveMinSize() : wxSize(0, 0);
  }

  const char *verify() override {
    for (const wxWindowRef &widget : inView)
      if (widget && widget->IsShownOnScreen() && !isInView(*widget))
        return "a smaller window would hide a widget";
    return FlexibleWindow::verify();
  }

  std::vector<wxWindowRef> inView;
};

inline void ewwar(const Mutation &mutation, Target &target) {
  startEffect<EnlargedWindow>(mutation, target);
}
inline void rwwar(const Mutation &mutation, Target &target) {
  startEffect<ReducedWindow>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
