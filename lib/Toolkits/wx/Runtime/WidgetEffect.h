// What the effects on widgets, as opposed to top-level windows and items, have in common.
#ifndef GUIMUT_RUNTIME_WX_WIDGET_EFFECT_H
#define GUIMUT_RUNTIME_WX_WIDGET_EFFECT_H

#include "Gtk.h"
#include "Start.h"

#include <wx/notebook.h>

namespace guimut {
namespace wx {

/// The notebook that has the window as a page. Other books are made of ordinary wx windows.
inline wxNotebook *notebookOf(const wxWindow &window) {
  wxNotebook *notebook = wxDynamicCast(window.GetParent(), wxNotebook);
  return notebook && notebook->FindPage(&window) != wxNOT_FOUND ? notebook : nullptr;
}

/// Whether the window is a frame's menu bar, tool bar or status bar.
inline bool isBar(const wxWindow &window) {
  return window.IsKindOf(wxCLASSINFO(wxMenuBar)) ||
         (window.GetParent() && !window.GetParent()->IsClientAreaChild(&window));
}

/// What the program last asked for with Show or Hide.
inline bool isMeantToShow(const wxWindow &window) { return window.wxWindowBase::IsShown(); }

/// Also true of a widget in a hidden panel, or on a page that is not in front.
inline bool showsInShownWindow(wxWindow &widget) {
  const wxWindow *window = wxGetTopLevelParent(&widget);
  return window && window->IsShown() && isMeantToShow(widget);
}

class WidgetEffect : public ObjectEffect {
protected:
  wxWindow &widget() const { return *static_cast<wxWindow *>(subject); }

  /// As enforce, for a widget that has been created and has a parent.
  virtual CheckResult change(Moment moment) = 0;

  bool wouldBeSeen() const override {
    const wxWindow *parent = widget().GetParent();
    if (!parent || !isMeantToShow(widget()) || !parent->IsShownOnScreen())
      return false;
    const wxNotebook *notebook = notebookOf(widget());
    return !notebook || notebook->GetCurrentPage() == &widget();
  }

private:
  CheckResult enforce(Moment moment) override {
    if (widget().IsTopLevel())
      return CheckResult::refused("it is a top-level window");
    if (!widget().GetHandle() || !widget().GetParent() || widget().IsBeingDeleted())
      return CheckResult::waits();
    return change(moment);
  }
};

} // namespace wx
} // namespace guimut

#endif
