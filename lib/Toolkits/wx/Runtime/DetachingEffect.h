// Takes a widget off the screen and out of its parent's list of children, where FindWindow and the
// like look. It keeps its parent and its place in a sizer, book or splitter, so whatever the
// program does through its pointer still works, and no holder window is needed.
#ifndef GUIMUT_RUNTIME_WX_DETACHING_EFFECT_H
#define GUIMUT_RUNTIME_WX_DETACHING_EFFECT_H

#include "AssertFilter.h"
#include "WidgetHider.h"

namespace guimut {
namespace wx {

class DetachingEffect : public WidgetEffect {
protected:
  CheckResult detach() {
    AssertFilter::ignore("DoMoveInTabOrder");
    AssertFilter::ignore("DoGetSibling");
    if (!hider.hide(widget()))
      return CheckResult::refused("it cannot be hidden");
    if (widget().GetParent()->GetChildren().DeleteObject(&widget()))
      listedBy = widget().GetParent();
    return CheckResult::holds();
  }

  /// The parent deletes only the children that it lists. The deletion of the last of them may be
  /// DestroyChildren at work; if it is not, the next check takes the widget away again.
  void beforeDestroying(wxWindow &dying) override {
    wxWindow *parent = widget().GetParent();
    if (!parent || parent != listedBy.get() || &dying == subject)
      return;
    wxWindowList &children = parent->GetChildren();
    const bool isLastChild = children.size() == 1 && children.front() == &dying;
    if ((&dying == parent || isLastChild) && !children.Member(&widget()))
      children.Append(&widget());
  }

private:
  WidgetHider hider;
  wxWindowRef listedBy;
};

} // namespace wx
} // namespace guimut

#endif
