// ADW for wx: a visible widget of another class beside the original. Tests should tolerate it, so
// it is small, takes no focus and comes after everything that the program looks up.
#ifndef GUIMUT_OPERATORS_ADW_WX_H
#define GUIMUT_OPERATORS_ADW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/AddingWidgetEffect.h"
#include "../../lib/Toolkits/wx/Runtime/ItemEffect.h"

#include <wx/button.h>
#include <wx/stattext.h>

namespace guimut {
namespace wx {

inline wxControl *makeDifferentWidget(wxWindow *parent, bool isBesideLabel) {
  wxControl *different = nullptr;
  if (isBesideLabel)
    different = new wxButton(parent, wxID_ANY, wxT("Extra"), wxDefaultPosition, wxDefaultSize,
                             wxBU_EXACTFIT);
  else
    different = new wxStaticText(parent, wxID_ANY, wxT("Extra"));
  different->SetName(wxT("addedWidget"));
  different->DisableFocusFromKeyboard();
  different->SetCanFocus(false);
  return different;
}

class DifferentWidget : public AddingWidgetEffect {
  wxWindow *makeExtra(wxWindow *parent) override {
    return makeDifferentWidget(parent, widget().IsKindOf(wxCLASSINFO(wxStaticText)));
  }

  wxSize sizeBeside(const wxSize &) const override { return extra.get()->GetBestSize(); }

  /// Beside the tabs. As a page it would meet a program that knows the class of each of its pages.
  void joinNotebook(wxNotebook &notebook) override {
    const int atEnd = 1;
    GtkWidget *different = extra.get()->GetHandle();
    gtk::call("gtk_widget_unparent", different);
    gtk::call("gtk_notebook_set_action_widget", notebook.GetHandle(), different, atEnd);
  }
};

class DifferentItem : public ItemEffect {
  CheckResult change(const ItemPlace &place, Moment) override {
    if (place.menuBar)
      return CheckResult::refused("a menu bar holds only menus");
    // Anything put among radio items would split their group.
    size_t index = place.index + 1;
    if (kindAt(place, place.index) == wxITEM_RADIO)
      for (index = place.index; index > 0 && kindAt(place, index - 1) == wxITEM_RADIO;)
        --index;

    const size_t before = countOf(place);
    if (place.drawnBar) {
      aui::addDifferent(*place.drawnBar, index, place.index);
    } else if (place.toolBar) {
      place.toolBar->InsertControl(index, makeDifferentWidget(place.toolBar, false));
    } else if (place.menu->FindItemByPosition(place.index)->IsSubMenu()) {
      place.menu->Insert(index, wxID_ANY, wxT("Extra"));
    } else {
      wxMenu *submenu = new wxMenu;
      submenu->Append(wxID_ANY, wxT("Extra"));
      place.menu->Insert(index, wxID_ANY, wxT("More"), submenu);
    }
    return countOf(place) > before ? CheckResult::holds()
                                   : CheckResult::refused("its container takes nothing more");
  }
};

inline void adw(const Mutation &mutation, Target &target) {
  startEffect<DifferentWidget, DifferentItem>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
