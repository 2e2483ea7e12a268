// Stands for an item that its bar draws, since effects need a wxObject whose end they can track.
#ifndef GUIMUT_RUNTIME_WX_DRAWN_ITEM_H
#define GUIMUT_RUNTIME_WX_DRAWN_ITEM_H

#include "DrawnBars.h"

#include <wx/toplevel.h>

#include <map>

namespace guimut {
namespace wx {

/// It lives as long as the bar, or until a newer item has its item's address.
class DrawnItem final : public wxObject, private wxTrackerNode {
public:
  /// For an item that has just been added. Null if no bar has it.
  static DrawnItem *make(const DrawnHandle &handle) {
    const DrawnBar *kind = barFor(handle.kind);
    const auto hasItem = [&](wxWindow &bar) {
      return kind->indexOf(bar, handle.item) != wxNOT_FOUND;
    };
    for (wxWindow *window : wxTopLevelWindows)
      if (wxWindow *bar = kind ? findBar(*window, *kind, hasItem) : nullptr) {
        endOlder(handle.item);
        return new DrawnItem(*bar, handle);
      }
    return nullptr;
  }

  /// The item with this id, in the window or below it. Null if there is none.
  static DrawnItem *withId(wxWindow &root, int id) {
    for (const DrawnHandle::Kind which : {DrawnHandle::AuiTool, DrawnHandle::RibbonButton}) {
      const DrawnBar *kind = barFor(which);
      const auto hasId = [&](wxWindow &bar) { return kind->withId(bar, id) != nullptr; };
      if (wxWindow *bar = kind ? findBar(root, *kind, hasId) : nullptr)
        return make(DrawnHandle{which, kind->withId(*bar, id)});
    }
    return nullptr;
  }

  /// Null for any other object.
  static DrawnItem *from(const wxObject &object) {
    const auto found = all().find(&object);
    return found == all().end() ? nullptr : found->second;
  }

  wxWindow &bar() const { return window; }

  /// wxNOT_FOUND once the item has left its bar.
  int index() const {
    return isRemoved || window.IsBeingDeleted() ? wxNOT_FOUND
                                                : barFor(handle.kind)->indexOf(window, handle.item);
  }

  void remove() {
    barFor(handle.kind)->remove(window, handle.item);
    isRemoved = true;
    window.Refresh();
  }

private:
  DrawnItem(wxWindow &in, const DrawnHandle &given) : window(in), handle(given) {
    window.AddNode(this);
    all()[this] = this;
  }
  ~DrawnItem() override { all().erase(this); }

  void OnObjectDestroy() override { delete this; }

  /// The effect on a removed item has yet to see whether its bar shows, so that one stays.
  static void endOlder(const void *item) {
    for (const auto &entry : all()) {
      DrawnItem *older = entry.second;
      if (older->handle.item == item && !older->isRemoved) {
        older->window.RemoveNode(older);
        delete older;
        return;
      }
    }
  }

  template <class Test>
  static wxWindow *findBar(wxWindow &root, const DrawnBar &kind, const Test &test) {
    if (kind.isOne(root) && test(root))
      return &root;
    for (wxWindow *child : root.GetChildren())
      if (wxWindow *found = child->IsTopLevel() ? nullptr : findBar(*child, kind, test))
        return found;
    return nullptr;
  }

  /// Never freed, since bars may outlive the statics.
  static std::map<const wxObject *, DrawnItem *> &all() {
    static auto *const items = new std::map<const wxObject *, DrawnItem *>;
    return *items;
  }

  wxWindow &window;
  DrawnHandle handle;
  bool isRemoved = false;
};

} // namespace wx
} // namespace guimut

#endif
