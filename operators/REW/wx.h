// REW for wx: the widget or item is gone from the screen and from the tree, and the program's
// pointers to it stay valid.
#ifndef GUIMUT_OPERATORS_REW_WX_H
#define GUIMUT_OPERATORS_REW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/DetachingEffect.h"
#include "../../lib/Toolkits/wx/Runtime/ItemEffect.h"

namespace guimut {
namespace wx {

/// Deletes a removed item when its former container dies, as that would have.
class RemovedItemOwner : private wxTrackerNode {
public:
  static void adopt(wxObject &item, wxTrackable &container) {
    container.AddNode(new RemovedItemOwner(item));
  }

private:
  explicit RemovedItemOwner(wxObject &removed) : item(removed), tracker(&trackerOf(removed)) {}

  void OnObjectDestroy() override {
    if (tracker && !placeOf(item).isAnywhere())
      delete &item;
    delete this;
  }

  wxObject &item;
  wxWeakRef<wxTrackable> tracker;
};

inline void removeMenuItem(wxMenu &menu, size_t index) {
  // Outside a menu an item cannot be checked or enabled. This one gives it a native item and then
  // forgets it.
  static wxMenu *const spareMenu = new wxMenu;
  wxMenuItem &item = *menu.FindItemByPosition(index);
  moveItem(item, *spareMenu, 0);
  spareMenu->GetMenuItems().DeleteObject(&item);
  RemovedItemOwner::adopt(item, menu);
}

/// Programs reach menus by their index, so a blank one keeps the place.
inline void removeMenu(wxMenuBar &bar, size_t index) {
  RemovedItemOwner::adopt(*bar.Replace(index, new wxMenu, wxT(" ")), bar);
}

class RemovedItem : public ItemEffect {
  CheckResult change(const ItemPlace &place, Moment) override {
    ignoreLookupAssertsIn(place);
    if (place.menu)
      removeMenuItem(*place.menu, place.index);
    else if (place.menuBar)
      removeMenu(*place.menuBar, place.index);
    else if (place.drawnBar)
      DrawnItem::from(*subject)->remove();
    else if (wxToolBarToolBase *tool = takeTool(*place.toolBar, place.index))
      RemovedItemOwner::adopt(*tool, *place.toolBar);
    return placeOf(*subject).isAnywhere() ? CheckResult::refused("its container does not let it go")
                                          : CheckResult::holds();
  }

  bool repeats() const override { return true; }
};

class RemovedWidget : public DetachingEffect {
  CheckResult change(Moment) override { return detach(); }
};

inline void rew(const Mutation &mutation, Target &target) {
  startEffect<RemovedWidget, RemovedItem>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
