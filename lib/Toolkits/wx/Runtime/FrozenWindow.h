// For effects that size a window and leave its widgets as they were. The layout still runs, and
// each widget is put back as soon as it has been moved.
#ifndef GUIMUT_RUNTIME_WX_FROZEN_WINDOW_H
#define GUIMUT_RUNTIME_WX_FROZEN_WINDOW_H

#include "WindowEffect.h"

namespace guimut {
namespace wx {

class FrozenWindow : public WindowEffect {
protected:
  const char *prepare() override {
    for (wxWindow *child : clientChildren(window()))
      if (child->IsShown())
        frozen.push_back(Frozen{child, unscrolledRect(*child)});
    return frozen.empty() ? "it has no widgets" : nullptr;
  }

  void maintain(Moment) override {
    for (const Frozen &child : frozen)
      if (child.widget && !child.widget->IsBeingDeleted() && child.widget->GetParent() == &window())
        setUnscrolledRect(*child.widget, child.rect);
  }

private:
  bool dependsOn(const wxObject *source) const override {
    return source == subject || static_cast<const wxWindow *>(source)->GetParent() == &window();
  }

  struct Frozen {
    wxWindowRef widget;
    wxRect rect;
  };
  std::vector<Frozen> frozen;
};

} // namespace wx
} // namespace guimut

#endif
