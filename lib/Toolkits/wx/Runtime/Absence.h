// Takes a widget off the screen and out of its parent's list of children, where FindWindow and the
// like look. It keeps its parent and its place in a sizer, book or splitter, so whatever the
// program does through its pointer still works, and no holder window is needed.
#ifndef GUIMUT_RUNTIME_WX_ABSENCE_H
#define GUIMUT_RUNTIME_WX_ABSENCE_H

#include "Concealment.h"
#include "Excuses.h"

namespace guimut {
namespace wx {

class AbsenceKeeper : public WidgetKeeper {
protected:
  Outcome takeAway() {
    Excuses::add("DoMoveInTabOrder");
    Excuses::add("DoGetSibling");
    if (!concealment.hold(widget()))
      return Outcome::refused("it cannot be hidden");
    if (widget().GetParent()->GetChildren().DeleteObject(&widget()))
      listedBy = widget().GetParent();
    return Outcome::holds();
  }

  /// The parent deletes only the children that it lists. The death of the last of them may be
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
  Concealment concealment;
  wxWindowRef listedBy;
};

} // namespace wx
} // namespace guimut

#endif
