// The control, menu item or tool is disabled, and stays so.
#ifndef GUIMUT_OPERATORS_DIW_WX_H
#define GUIMUT_OPERATORS_DIW_WX_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/SettingEffect.h"

namespace guimut {
namespace wx {

/// wx sends no event when something is enabled, but GTK tells of it at once.
class DisabledObject : public ObjectEffect {
  /// A menu item notes that it is enabled only after GTK has told, so it must refuse by itself.
  struct LockedItem : wxMenuItem {
    void Enable(bool) override { wxMenuItem::Enable(false); }
  };

  static void lock(wxMenuItem &item) {
    const LockedItem model;
    // The classes differ in nothing but their tables of virtual methods.
    if (isExactly<wxMenuItem>(item))
      memcpy(static_cast<void *>(&item), static_cast<const void *>(&model), sizeof(void *));
  }

  /// The item that opens a submenu stands for it.
  static wxObject &standInFor(wxObject &object) {
    const ItemPlace place = as<wxMenu>(object) ? placeOf(object) : ItemPlace();
    return place.menu ? *place.menu->FindItemByPosition(place.index) : object;
  }

  static GtkWidget *nativeOf(wxObject &object) {
    if (const wxWindow *window = as<wxWindow>(object))
      return window->IsBeingDeleted() ? nullptr : window->GetHandle();
    const ItemPlace place = placeOf(object);
    if (place.menu || place.menuBar)
      return place.menu ? as<wxMenuItem>(object)->GetMenuItem() : as<wxMenu>(object)->m_owner;
    GtkWidget *bar = place.toolBar ? place.toolBar->GetHandle() : nullptr;
    if (bar && !gtk::isA(bar, "GtkToolbar"))
      bar = gtk::call<GtkWidget *>("gtk_bin_get_child", bar);
    return bar ? gtk::call<GtkWidget *>("gtk_toolbar_get_nth_item", bar,
                                        static_cast<int>(place.index))
               : nullptr;
  }

  static void disable(wxObject *object) {
    GtkWidget *native = nativeOf(*object);
    if (!native)
      return;
    // Its bar would go by the id, which several tools may share.
    if (wxToolBarToolBase *tool = as<wxToolBarToolBase>(*object))
      tool->Enable(false);
    else
      writeFlag(*object, Attribute::Enabled, false);
    gtk::call("gtk_widget_set_sensitive", native, 0);
  }

  CheckResult enforce(Moment) override {
    wxObject &object = standInFor(*subject);
    GtkWidget *native = nativeOf(object);
    if (!native)
      return CheckResult::waits();
    disable(&object);
    if (native != watched)
      gtk::afterSensitivity(watched = native, disable, &object);
    if (wxMenuItem *item = as<wxMenuItem>(object))
      lock(*item);
    return readAttribute(object, Attribute::Enabled) == spell(0)
               ? CheckResult::holds()
               : CheckResult::refused("it cannot be disabled");
  }

  bool wouldBeSeen() const override { return isWithinReach(*subject); }
  bool dependsOn(const wxObject *source) const override { return !watched || source == subject; }

  GtkWidget *watched = nullptr;
};

inline void diw(const Mutation &mutation, Target &target) {
  startEffect<DisabledObject, DisabledObject>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
