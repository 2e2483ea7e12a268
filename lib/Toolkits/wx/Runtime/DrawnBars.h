// The bars that draw their items themselves: AUI's tool bar and the parts of a ribbon. Their
// libraries need not be linked, so this uses only their virtual methods and inline code.
#ifndef GUIMUT_RUNTIME_WX_DRAWN_BARS_H
#define GUIMUT_RUNTIME_WX_DRAWN_BARS_H

#include "AssertFilter.h"
#include "Target.h"

#include <wx/window.h>

#if wxUSE_AUI
#include <wx/aui/auibar.h>
#endif
#if wxUSE_RIBBON
#include <wx/ribbon/buttonbar.h>
#include <wx/ribbon/gallery.h>
#include <wx/ribbon/toolbar.h>
#endif

#include <vector>

namespace guimut {
namespace wx {

inline bool isOfClassNamed(const wxObject &object, const wxChar *name) {
  return object.IsKindOf(wxClassInfo::FindClass(name));
}

/// What can be done with the items of one kind of bar. It has no state.
class DrawnBar {
public:
  virtual bool isOne(const wxWindow &window) const = 0;
  /// wxNOT_FOUND unless the bar has the item.
  virtual int indexOf(wxWindow &bar, void *item) const = 0;
  /// Null if it has no such item, or is never asked for one.
  virtual void *withId(wxWindow &, int) const { return nullptr; }
  /// The item stays alive, where wx allows that.
  virtual void remove(wxWindow &bar, void *item) const = 0;

protected:
  ~DrawnBar() = default;

  /// The program may still hold the item. Only wx's library could free it, and a leak checker must
  /// not take it for lost.
  static void keepAlive(void *item) {
    static std::vector<void *> *const kept = new std::vector<void *>;
    kept->push_back(item);
  }
};

#if wxUSE_AUI
// Weak, so that it is null in a program without AUI. Such a program has no bar to call it on.
extern "C" bool guimutRealizeAuiToolBar(wxAuiToolBar *) __asm__("_ZN12wxAuiToolBar7RealizeEv")
    __attribute__((weak, visibility("default")));

inline wxAuiToolBarItemArray &auiToolsOf(wxWindow &bar) {
  struct Exposed : wxAuiToolBar {
    using wxAuiToolBar::m_items;
  };
  return static_cast<wxAuiToolBar &>(bar).*&Exposed::m_items;
}

class AuiToolBar final : public DrawnBar {
  bool isOne(const wxWindow &window) const override {
    return isOfClassNamed(window, wxT("wxAuiToolBar"));
  }
  int indexOf(wxWindow &bar, void *item) const override {
    return auiToolsOf(bar).Index(*static_cast<wxAuiToolBarItem *>(item));
  }
  void *withId(wxWindow &bar, int id) const override {
    const wxAuiToolBarItemArray &tools = auiToolsOf(bar);
    for (size_t index = 0; index < tools.size(); ++index)
      if (tools[index].GetId() == id)
        return &tools[index];
    return nullptr;
  }
  void remove(wxWindow &bar, void *item) const override {
    AssertFilter::ignore("/aui/auibar.cpp");
    keepAlive(auiToolsOf(bar).Detach(static_cast<size_t>(indexOf(bar, item))));
    // A resource's bar has been laid out already.
    if (static_cast<wxAuiToolBarItem *>(item)->GetSizerItem())
      layOut(bar);
  }

public:
  static void layOut(wxWindow &bar) {
    if (guimutRealizeAuiToolBar)
      guimutRealizeAuiToolBar(&static_cast<wxAuiToolBar &>(bar));
  }
};
#endif

#if wxUSE_RIBBON
class RibbonButtonBar final : public DrawnBar {
  struct Exposed : wxRibbonButtonBar {
    using wxRibbonButtonBar::m_buttons;
    using wxRibbonButtonBar::m_layouts_valid;
  };
  static wxRibbonButtonBar &buttons(wxWindow &bar) { return static_cast<wxRibbonButtonBar &>(bar); }

  bool isOne(const wxWindow &window) const override {
    return isOfClassNamed(window, wxT("wxRibbonButtonBar"));
  }
  int indexOf(wxWindow &bar, void *item) const override {
    return (buttons(bar).*&Exposed::m_buttons)
        .Index(static_cast<wxRibbonButtonBarButtonBase *>(item));
  }
  void *withId(wxWindow &bar, int id) const override { return buttons(bar).GetItemById(id); }
  void remove(wxWindow &bar, void *item) const override {
    AssertFilter::ignore("/ribbon/buttonbar.cpp");
    (buttons(bar).*&Exposed::m_buttons).Remove(static_cast<wxRibbonButtonBarButtonBase *>(item));
    keepAlive(item);
    bool &isLaidOut = buttons(bar).*&Exposed::m_layouts_valid;
    if (isLaidOut) {
      isLaidOut = false;
      buttons(bar).Realize();
    }
  }
};

/// wx 3.2 counts positions wrongly beyond the first separator, so this goes by id. It finds only
/// the first of the tools that share one.
class RibbonToolBar final : public DrawnBar {
  static wxRibbonToolBar &tools(wxWindow &bar) { return static_cast<wxRibbonToolBar &>(bar); }
  static int idOf(wxWindow &bar, void *item) {
    return tools(bar).GetToolId(static_cast<wxRibbonToolBarToolBase *>(item));
  }

  bool isOne(const wxWindow &window) const override {
    return isOfClassNamed(window, wxT("wxRibbonToolBar"));
  }
  int indexOf(wxWindow &bar, void *item) const override {
    const int id = idOf(bar, item);
    return tools(bar).FindById(id) == item ? tools(bar).GetToolPos(id) : wxNOT_FOUND;
  }
  void remove(wxWindow &bar, void *item) const override {
    AssertFilter::ignore("/ribbon/toolbar.cpp");
    tools(bar).DeleteTool(idOf(bar, item));
  }
};

class RibbonGallery final : public DrawnBar {
  static wxArrayRibbonGalleryItem &itemsOf(wxWindow &bar) {
    struct Exposed : wxRibbonGallery {
      using wxRibbonGallery::m_items;
    };
    return static_cast<wxRibbonGallery &>(bar).*&Exposed::m_items;
  }

  bool isOne(const wxWindow &window) const override {
    return isOfClassNamed(window, wxT("wxRibbonGallery"));
  }
  int indexOf(wxWindow &bar, void *item) const override {
    return itemsOf(bar).Index(static_cast<wxRibbonGalleryItem *>(item));
  }
  void remove(wxWindow &bar, void *item) const override {
    itemsOf(bar).Remove(static_cast<wxRibbonGalleryItem *>(item));
    keepAlive(item);
  }
};
#endif

template <class Bar> const DrawnBar *theBar() {
  static const Bar bar{};
  return &bar;
}

/// Null if wx was built without that kind.
inline const DrawnBar *barFor(DrawnHandle::Kind kind) {
#if wxUSE_AUI
  if (kind == DrawnHandle::AuiTool)
    return theBar<AuiToolBar>();
#endif
#if wxUSE_RIBBON
  if (kind == DrawnHandle::RibbonButton)
    return theBar<RibbonButtonBar>();
  if (kind == DrawnHandle::RibbonTool)
    return theBar<RibbonToolBar>();
  if (kind == DrawnHandle::GalleryItem)
    return theBar<RibbonGallery>();
#endif
  static_cast<void>(kind);
  return nullptr;
}

} // namespace wx
} // namespace guimut

#endif
