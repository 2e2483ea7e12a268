// ADW for wx: a visible widget of another class beside the original. Tests should tolerate it, so
// it is small, takes no focus and comes after everything that the program looks up.
#ifndef GUIMUT_OPERATORS_ADW_WX_H
#define GUIMUT_OPERATORS_ADW_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/Items.h"
#include "../../lib/Toolkits/wx/Runtime/Neighbour.h"

#include <wx/button.h>
#include <wx/stattext.h>

namespace guimut {
namespace wx {

inline wxControl *makeAddition(wxWindow *parent, bool isBesideLabel) {
  wxControl *addition = nullptr;
  if (isBesideLabel)
    addition = new wxButton(parent, wxID_ANY, wxT("Extra"), wxDefaultPosition, wxDefaultSize,
                            wxBU_EXACTFIT);
  else
    addition = new wxStaticText(parent, wxID_ANY, wxT("Extra"));
  addition->SetName(wxT("addedWidget"));
  addition->DisableFocusFromKeyboard();
  addition->SetCanFocus(false);
  return addition;
}

class Addition : public NeighbourKeeper {
  wxWindow *makeNeighbour(wxWindow *parent) override {
    return makeAddition(parent, widget().IsKindOf(wxCLASSINFO(wxStaticText)));
  }

  wxSize sizeBeside(const wxSize &) const override { return companion.get()->GetBestSize(); }

  /// Beside the tabs. As a page it would meet a program that knows the class of each of its pages.
  void joinNotebook(wxNotebook &notebook) override {
    const int atEnd = 1;
    GtkWidget *addition = companion.get()->GetHandle();
    gtk::call("gtk_widget_unparent", addition);
    gtk::call("gtk_notebook_set_action_widget", notebook.GetHandle(), addition, atEnd);
  }
};

class ItemAddition : public ItemKeeper {
  Outcome change(const ItemPlace &place, Moment) override {
    if (place.menuBar)
      return Outcome::refused("a menu bar holds only menus");
    // Anything put among radio items would split their group.
    size_t index = place.index + 1;
    if (kindAt(place, place.index) == wxITEM_RADIO)
      for (index = place.index; index > 0 && kindAt(place, index - 1) == wxITEM_RADIO;)
        --index;

    const size_t before = countOf(place);
    if (place.toolBar) {
      place.toolBar->InsertControl(index, makeAddition(place.toolBar, false));
    } else if (place.menu->FindItemByPosition(place.index)->IsSubMenu()) {
      place.menu->Insert(index, wxID_ANY, wxT("Extra"));
    } else {
      wxMenu *submenu = new wxMenu;
      submenu->Append(wxID_ANY, wxT("Extra"));
      place.menu->Insert(index, wxID_ANY, wxT("More"), submenu);
    }
    return countOf(place) > before ? Outcome::holds()
                                   : Outcome::refused("its container takes nothing more");
  }
};

inline void adw(const Mutation &mutation, Target &target) {
  keep<Addition, ItemAddition>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
