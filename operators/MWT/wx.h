// MWT for wx: a widget of another type stands in the original's place, with its name, id and text.
#ifndef GUIMUT_OPERATORS_MWT_WX_H
#define GUIMUT_OPERATORS_MWT_WX_H

#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/wx/Runtime/DetachingEffect.h"
#include "../../lib/Toolkits/wx/Runtime/ExtraWidget.h"
#include "../../lib/Toolkits/wx/Runtime/PasswordGuard.h"

#include <wx/button.h>

namespace guimut {
namespace wx {

class SubstitutedWidget : public WithExtraWidget<DetachingEffect> {
  CheckResult change(Moment moment) override {
    if (!extra.wasMade()) {
      const CheckResult readiness = ExtraWidget::readiness(widget(), moment);
      if (!readiness.isHeld)
        return readiness;
      make();
    }
    wxWindow *other = extra.get();
    if (!other)
      return CheckResult::waits();
    extra.follow(widget());
    other->SetName(widget().GetName());
    const wxString text = passwordGuard.copyableTextOf(widget(), wouldBeSeen());
    if (text != copiedText)
      setText(*other, other->IsKindOf(wxCLASSINFO(wxButton)) ? wxControl::EscapeMnemonics(text)
                                                             : wxControl::RemoveMnemonics(text));
    copiedText = text;

    // The hidden original holds the place in its sizer.
    if (wxSizerItem *item = sizerItemOf(widget())) {
      const int flags = item->GetFlag() & ~wxRESERVE_SPACE_EVEN_IF_HIDDEN;
      item->SetFlag(isMeantToShow(widget()) ? flags | wxRESERVE_SPACE_EVEN_IF_HIDDEN : flags);
    }
    extra.cover(widget());
    return detach();
  }

  void make() {
    wxWindow *parent = widget().GetParent();
    if (textEntryOf(widget())) {
      extra.adopt(new wxButton(parent, wxID_ANY));
      extra.get()->SetId(widget().GetId());
    } else {
      extra.adopt(new wxTextCtrl(parent, widget().GetId()));
    }
    if (parent->GetChildren().Member(&widget()))
      extra.get()->MoveAfterInTabOrder(&widget());
    if (extra.joinToolBar(widget()))
      gtk::call("gtk_widget_hide", gtk::parentOf(widget()));
    else if (wxNotebook *notebook = notebookOf(widget()))
      replacePage(*notebook);
  }

  /// Only GTK's notebook gets the substitute. wx's still gives the program the page that it added.
  void replacePage(wxNotebook &notebook) const {
    GtkWidget *native = notebook.GetHandle(), *page = widget().GetHandle();
    GtkWidget *tab = gtk::call<GtkWidget *>("gtk_notebook_get_tab_label", native, page);
    const int index = notebook.FindPage(&widget()), selection = notebook.GetSelection();
    const unsigned matchData = 1 << 4;
    const auto switchListeners = [&](const char *how) {
      gtk::call<unsigned>(how, native, matchData, 0U, 0U, nullptr, nullptr, nullptr, &notebook);
    };
    switchListeners("g_signal_handlers_block_matched");
    gtk::call<void *>("g_object_ref", tab);
    gtk::call("gtk_notebook_remove_page", native, index);
    gtk::call("gtk_widget_unparent", extra.get()->GetHandle());
    gtk::call<int>("gtk_notebook_insert_page", native, extra.get()->GetHandle(), tab, index);
    gtk::call("g_object_unref", tab);
    gtk::call("gtk_notebook_set_current_page", native, selection);
    switchListeners("g_signal_handlers_unblock_matched");
  }

  PasswordGuard passwordGuard;
  wxString copiedText;
};

inline void mwt(const Mutation &mutation, Target &target) {
  startEffect<SubstitutedWidget>(mutation, target);
}

} // namespace wx
} // namespace guimut

#endif
