// Walks the windows, menus and tools as the probe does, and logs where each followed object lies.
//
// A site counts as followed (`applied`) only once a walk has met its object. The rules take it that
// the probe would see a change to such an object. That is not so for one that comes and goes
// between two steps, or for a menu that is never attached or opened, so their mutants run alone.
#ifndef GUIMUT_RUNTIME_WX_COVERAGE_WALK_H
#define GUIMUT_RUNTIME_WX_COVERAGE_WALK_H

#include "FollowedObjects.h"
#include "ItemEffect.h"

#include <wx/sizer.h>

namespace guimut {
namespace wx {

class CoverageWalk {
public:
  explicit CoverageWalk(FollowedObjects &objects) : followed(objects) {}

  /// `closing` has announced its end. It counts as being deleted, but is still whole.
  void walkWindows(const wxWindow *closing) {
    for (wxWindow *window : wxTopLevelWindows) {
      isClosing = window == closing;
      if (!isWhole(*window))
        continue;
      Container owner = {followedAtOrAbove(window->GetParent()), true, window->IsShown(), {}};
      walkWindow(*window, enter(window, owner));
    }
  }

  /// A menu that is attached has been met with its frame.
  void walkIfPopup(wxMenu &menu) {
    const wxWindow *window = menu.GetInvokingWindow();
    if (!window || !window->IsShownOnScreen())
      return;
    Container owner = {followedAtOrAbove(window), true, true, {}};
    walkMenu(menu, enterItem(&menu, owner));
  }

private:
  /// What an object passes on to those that it holds.
  struct Container {
    /// The nearest followed object, which may be the container itself.
    const wxObject *around;
    bool isUnhidden, isInShownWindow;
    /// The last few followed objects that it holds.
    std::vector<const wxObject *> before;
  };

  bool isWhole(const wxWindow &window) const {
    return window.GetHandle() && (isClosing || !window.IsBeingDeleted());
  }

  const wxObject *followedAtOrAbove(const wxWindow *window) const {
    while (window && !followed.find(window))
      window = window->GetParent();
    return window;
  }

  Container enter(const wxObject *object, Container &outer) {
    if (!followed.find(object))
      return Container{outer.around, outer.isUnhidden, outer.isInShownWindow, {}};
    followed.log(object, runtime::fact::applied);
    if (outer.around)
      followed.log(object, runtime::coverage::inside, outer.around);
    for (const wxObject *earlier : outer.before)
      followed.log(object, runtime::coverage::beside, earlier);
    outer.before.push_back(object);
    if (outer.before.size() > static_cast<size_t>(runtime::coverage::mostBeside))
      outer.before.erase(outer.before.begin());
    return Container{object, outer.isUnhidden, outer.isInShownWindow, {}};
  }

  /// wx lays out a page that is not in front too, so hiding a widget there moves its siblings.
  static bool takesRoomInLayout(const wxWindow &widget) {
    const wxSizer *sizer = widget.GetContainingSizer();
    return sizer && sizer->GetSize() != wxSize(0, 0) && widget.IsShown();
  }

  Container enterWidget(const wxWindow &widget, Container &outer) {
    Container inner = enter(&widget, outer);
    inner.isUnhidden = inner.isUnhidden && widget.IsShown();
    if (inner.isUnhidden || takesRoomInLayout(widget))
      followed.log(&widget, runtime::coverage::unhidden);
    return inner;
  }

  Container enterItem(const wxObject *item, Container &outer) {
    if (outer.isUnhidden)
      followed.log(item, runtime::coverage::unhidden);
    if (outer.isUnhidden && outer.isInShownWindow)
      followed.log(item, runtime::fact::exercised);
    return enter(item, outer);
  }

  void walkWindow(wxWindow &window, Container inner) {
    if (wxToolBar *tools = wxDynamicCast(&window, wxToolBar))
      for (size_t index = 0; index < tools->GetToolsCount(); ++index)
        enterItem(&toolAt(*tools, index), inner);
    const wxFrame *frame = wxDynamicCast(&window, wxFrame);
    const wxMenuBar *bar = frame ? frame->GetMenuBar() : nullptr;
    if (bar && isWhole(*bar))
      walkMenuBar(*bar, enterWidget(*bar, inner));
    for (wxWindow *child : window.GetChildren())
      if (child != bar && isWhole(*child) && !child->IsTopLevel())
        walkWindow(*child, enterWidget(*child, inner));
  }

  void walkMenuBar(const wxMenuBar &bar, Container inner) {
    for (size_t index = 0; index < bar.GetMenuCount(); ++index)
      walkMenu(*bar.GetMenu(index), enterItem(bar.GetMenu(index), inner));
  }

  void walkMenu(wxMenu &menu, Container inner) {
    for (const wxMenuItem *item : menu.GetMenuItems()) {
      Container opener = enterItem(item, inner);
      if (wxMenu *submenu = item->GetSubMenu())
        walkMenu(*submenu, enterItem(submenu, opener));
    }
  }

  FollowedObjects &followed;
  bool isClosing = false;
};

} // namespace wx
} // namespace guimut

#endif
