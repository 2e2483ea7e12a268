// Keeps a password out of the widgets that effects add.
#ifndef GUIMUT_RUNTIME_WX_PASSWORD_GUARD_H
#define GUIMUT_RUNTIME_WX_PASSWORD_GUARD_H

#include "ExtraWidget.h"

namespace guimut {
namespace wx {

inline bool isMasked(wxWindow &widget) {
  if (!textEntryOf(widget) || !widget.GetHandle())
    return false;
  // A program may go past wx to mask a field.
  return widget.HasFlag(wxTE_PASSWORD) ||
         (gtk::isA(widget.GetHandle(), "GtkEntry") &&
          !gtk::call<int>("gtk_entry_get_visibility", widget.GetHandle()));
}

/// A field that was ever masked has a secret, even while a toggle shows it.
class PasswordGuard {
public:
  /// The text that another widget may be given. A program may fill a field before it masks it, so
  /// a field's text must be on screen in clear.
  wxString copyableTextOf(wxWindow &widget, bool isOnScreen) {
    if (!textEntryOf(widget))
      return textOf(widget);
    isSecret = isSecret || isMasked(widget) || (isOnScreen && replacesMasked(widget));
    return isOnScreen && !isSecret ? textOf(widget) : wxString();
  }

  /// A test may type into the twin.
  static void maskAlike(wxWindow &original, wxWindow &twin) {
    if (isMasked(original) && !twin.HasFlag(wxTE_PASSWORD))
      twin.SetWindowStyleFlag(twin.GetWindowStyleFlag() | wxTE_PASSWORD);
  }

private:
  /// Not every port can unmask a field, so the usual toggle shows a plain one in its place.
  static bool replacesMasked(const wxWindow &widget) {
    for (wxWindow *sibling : widget.GetParent()->GetChildren())
      if (!isMeantToShow(*sibling) && isMasked(*sibling))
        return true;
    return false;
  }

  bool isSecret = false;
};

} // namespace wx
} // namespace guimut

#endif
