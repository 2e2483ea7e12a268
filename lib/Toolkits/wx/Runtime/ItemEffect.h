// What the effects on menus, menu items and tools have in common.
#ifndef GUIMUT_RUNTIME_WX_ITEM_EFFECT_H
#define GUIMUT_RUNTIME_WX_ITEM_EFFECT_H

#include "AssertFilter.h"
#include "AuiTools.h"
#include "Start.h"

namespace guimut {
namespace wx {

/// Where an item stands: in one of the four containers, or nowhere. A submenu stands where the
/// item that opens it does.
struct ItemPlace {
  wxMenu *menu;
  wxMenuBar *menuBar;
  wxToolBarBase *toolBar;
  /// An AUI tool bar, or a part of a ribbon. All that can be done in a ribbon is to remove an item.
  wxWindow *drawnBar;
  size_t index;

  bool isAnywhere() const { return menu || menuBar || toolBar || drawnBar; }
};

inline wxToolBarToolBase &toolAt(wxToolBarBase &bar, size_t index) {
  return *const_cast<wxToolBarToolBase *>(bar.GetToolByPos(static_cast<int>(index)));
}

/// Takes a tool out of its bar. wx goes by id, which several tools may share.
inline wxToolBarToolBase *takeTool(wxToolBarBase &bar, size_t index) {
  wxToolBarToolBase &tool = toolAt(bar, index);
  return bar.FindById(tool.GetId()) == &tool ? bar.RemoveTool(tool.GetId()) : nullptr;
}

inline ItemPlace placeInMenu(wxMenu *menu, const wxObject &itemOrSubmenu) {
  size_t index = 0;
  if (menu)
    for (const wxMenuItem *item : menu->GetMenuItems()) {
      if (item == &itemOrSubmenu || item->GetSubMenu() == &itemOrSubmenu)
        return ItemPlace{menu, nullptr, nullptr, nullptr, index};
      ++index;
    }
  return ItemPlace();
}

inline ItemPlace placeOf(wxObject &object) {
  if (const DrawnItem *item = DrawnItem::from(object)) {
    const int index = item->index();
    return index == wxNOT_FOUND
               ? ItemPlace()
               : ItemPlace{nullptr, nullptr, nullptr, &item->bar(), static_cast<size_t>(index)};
  }
  if (const wxMenuItem *item = wxDynamicCast(&object, wxMenuItem))
    return placeInMenu(item->GetMenu(), object);
  if (const wxMenu *menu = wxDynamicCast(&object, wxMenu)) {
    if (menu->GetParent())
      return placeInMenu(menu->GetParent(), object);
    wxMenuBar *bar = menu->GetMenuBar();
    for (size_t index = 0; bar && index < bar->GetMenuCount(); ++index)
      if (bar->GetMenu(index) == menu)
        return ItemPlace{nullptr, bar, nullptr, nullptr, index};
    return ItemPlace();
  }
  wxToolBarBase *bar = static_cast<wxToolBarToolBase &>(object).GetToolBar();
  for (size_t index = 0; bar && index < bar->GetToolsCount(); ++index)
    if (&toolAt(*bar, index) == &object)
      return ItemPlace{nullptr, nullptr, bar, nullptr, index};
  return ItemPlace();
}

inline size_t countOf(const ItemPlace &place) {
  if (place.drawnBar)
    return aui::countOf(*place.drawnBar);
  if (place.menu)
    return place.menu->GetMenuItemCount();
  return place.menuBar ? place.menuBar->GetMenuCount() : place.toolBar->GetToolsCount();
}

/// Good only for telling items apart.
inline const void *itemAt(const ItemPlace &place, size_t index) {
  if (place.drawnBar)
    return aui::toolAt(*place.drawnBar, index);
  if (place.menu)
    return place.menu->FindItemByPosition(index);
  if (place.menuBar)
    return place.menuBar->GetMenu(index);
  return &toolAt(*place.toolBar, index);
}

inline wxItemKind kindAt(const ItemPlace &place, size_t index) {
  if (place.drawnBar)
    return aui::kindAt(*place.drawnBar, index);
  if (place.menu)
    return place.menu->FindItemByPosition(index)->GetKind();
  if (place.menuBar)
    return wxITEM_NORMAL;
  const wxToolBarToolBase &tool = toolAt(*place.toolBar, index);
  return tool.IsButton() ? tool.GetKind() : tool.IsSeparator() ? wxITEM_SEPARATOR : wxITEM_NORMAL;
}

/// Moves an item with its state, which wx leaves in the native item that it destroys.
inline void moveItem(wxMenuItem &item, wxMenu &to, size_t index) {
  const bool isEnabled = item.IsEnabled();
  const bool isChecked = item.IsCheckable() && item.IsChecked();
  item.GetMenu()->Remove(&item);
  to.Insert(index, &item);
  item.Enable(isEnabled);
  if (isChecked) {
    item.wxMenuItemBase::Check(false);
    item.Check();
  }
}

/// The program may go on naming an item by an id or an index that no longer finds it.
inline void ignoreLookupAssertsIn(const ItemPlace &place) {
  if (place.drawnBar)
    return;
  AssertFilter::ignore(place.toolBar ? "/common/tbarbase.cpp" : "/common/menucmn.cpp");
  AssertFilter::ignore(place.toolBar ? "/gtk/toolbar.cpp" : "/gtk/menu.cpp");
}

class ItemEffect : public ObjectEffect {
protected:
  /// Called whenever the item is found in a container, until the effect is done.
  virtual CheckResult change(const ItemPlace &place, Moment moment) = 0;
  /// Whether the effect is to be repeated when the item turns up in a container again.
  virtual bool repeats() const { return false; }

private:
  CheckResult enforce(Moment moment) override {
    if (isDone && !repeats())
      return CheckResult::holds();
    const ItemPlace place = placeOf(*subject);
    if (!place.isAnywhere()) {
      const wxMenu *popup = wxDynamicCast(subject, wxMenu);
      if (!isDone && popup && popup->GetInvokingWindow())
        return CheckResult::refused("it is a pop-up menu, not an item");
      return isDone ? CheckResult::holds() : CheckResult::waits();
    }
    menu = place.menu;
    bar = place.drawnBar  ? place.drawnBar
          : place.toolBar ? static_cast<wxWindow *>(place.toolBar)
                          : place.menuBar;
    const CheckResult result = change(place, moment);
    isDone = result.isHeld;
    return result;
  }

  /// An item counts as seen once the user can get at it.
  bool wouldBeSeen() const override {
    const wxWindow *window = menu ? menu->GetWindow() : bar.get();
    return window && (window->IsTopLevel() || window->GetParent()) && window->IsShownOnScreen();
  }

  bool dependsOn(const wxObject *) const override { return !isDone; }

  wxWeakRef<wxMenu> menu;
  wxWindowRef bar;
  bool isDone = false;
};

} // namespace wx
} // namespace guimut

#endif
