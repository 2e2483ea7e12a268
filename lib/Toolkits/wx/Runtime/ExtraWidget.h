// A widget that an effect adds next to, over or instead of the program's. It goes into no sizer,
// book or splitter, where it would shift the program's indices, but follows the original about.
#ifndef GUIMUT_RUNTIME_WX_EXTRA_WIDGET_H
#define GUIMUT_RUNTIME_WX_EXTRA_WIDGET_H

#include "Geometry.h"
#include "WidgetEffect.h"

#include <wx/combobox.h>
#include <wx/srchctrl.h>
#include <wx/textctrl.h>

namespace guimut {
namespace wx {

inline wxTextEntry *textEntryOf(wxWindow &widget) {
  if (wxTextCtrl *field = wxDynamicCast(&widget, wxTextCtrl))
    return field;
  if (wxSearchCtrl *field = wxDynamicCast(&widget, wxSearchCtrl))
    return field;
  return wxDynamicCast(&widget, wxComboBox);
}

inline wxString textOf(wxWindow &widget) {
  const wxTextEntry *entry = textEntryOf(widget);
  return entry ? entry->GetValue() : widget.GetLabel();
}

inline void setText(wxWindow &widget, const wxString &text) {
  if (textOf(widget) == text)
    return;
  if (wxTextEntry *entry = textEntryOf(widget))
    entry->ChangeValue(text);
  else
    widget.SetLabel(text);
}

/// Where a tool bar has the control, or wxNOT_FOUND.
inline int toolIndexOf(const wxWindow &control) {
  const wxToolBar *bar = wxDynamicCast(control.GetParent(), wxToolBar);
  for (int index = 0; bar && static_cast<size_t>(index) < bar->GetToolsCount(); ++index)
    if (bar->GetToolByPos(index)->IsControl() && bar->GetToolByPos(index)->GetControl() == &control)
      return index;
  return wxNOT_FOUND;
}

class ExtraWidget {
public:
  wxWindow *get() const { return window.get(); }
  bool wasMade() const { return isMade; }

  /// Whether one can be made now. GTK's own containers must first have taken the original.
  static CheckResult readiness(const wxWindow &original, Moment moment) {
    if (isBar(original))
      return CheckResult::refused("it is a bar, of which a frame has only one");
    if (gtk::isPlacedByWx(original))
      return CheckResult::holds();
    if (moment != Moment::Settled)
      return CheckResult::waits();
    return notebookOf(original) || toolIndexOf(original) != wxNOT_FOUND
               ? CheckResult::holds()
               : CheckResult::refused("its parent has no room for another widget");
  }

  void adopt(wxWindow *made) {
    window = made;
    isMade = true;
  }

  /// Puts it in the original's tool bar, which then owns it. False if the original is in none.
  bool joinToolBar(const wxWindow &original) {
    const int index = toolIndexOf(original);
    if (index == wxNOT_FOUND)
      return false;
    isOwnedByContainer = true;
    static_cast<wxToolBar *>(original.GetParent())
        ->InsertControl(static_cast<size_t>(index) + 1, static_cast<wxControl *>(get()));
    return true;
  }

  void leaveToContainer() { isOwnedByContainer = true; }

  void follow(const wxWindow &original) const {
    if (window->GetParent() != original.GetParent() && gtk::isPlacedByWx(original) &&
        gtk::isPlacedByWx(*window))
      window->Reparent(original.GetParent());
    window->Show(isMeantToShow(original));
    window->Enable(original.IsThisEnabled());
  }

  /// A frame fills itself with its only child, and has stopped doing so because of this one.
  bool mustFillFrame(const wxWindow &original) const {
    const wxWindow &parent = *original.GetParent();
    if (!parent.IsTopLevel() || parent.GetSizer() || parent.GetAutoLayout())
      return false;
    for (const wxWindow *child : clientChildren(parent))
      if (child != &original && child != get())
        return false;
    return true;
  }

  /// Gives it the original's rectangle.
  void cover(wxWindow &original) const {
    if (!gtk::isPlacedByWx(*window))
      return;
    if (mustFillFrame(original))
      setUnscrolledRect(original, wxRect(original.GetParent()->GetClientSize()));
    setUnscrolledRect(*window, unscrolledRect(original));
  }

  void destroy() const {
    if (window && !isOwnedByContainer && !window->IsBeingDeleted())
      window->Destroy();
  }

private:
  wxWindowRef window;
  bool isMade = false;
  bool isOwnedByContainer = false;
};

/// An effect whose extra widget follows the original and is deleted with it.
template <class Base> class WithExtraWidget : public Base {
protected:
  ExtraWidget extra;

private:
  bool dependsOn(const wxObject *source) const override {
    return source == this->subject || source == this->widget().GetParent();
  }
  void release() override { extra.destroy(); }
};

} // namespace wx
} // namespace guimut

#endif
