// Hides a widget for good. GTK has a second switch for visibility, which IsShown heeds and Show
// does not touch. So the program cannot bring the widget back, gets no event, and still says with
// Show and Hide whether the widget would have been seen.
#ifndef GUIMUT_RUNTIME_WX_WIDGET_HIDER_H
#define GUIMUT_RUNTIME_WX_WIDGET_HIDER_H

#include "WidgetEffect.h"

namespace guimut {
namespace wx {

class WidgetHider {
public:
  /// Whether the widget is hidden afterwards.
  bool hide(wxWindow &widget) {
    GtkWidget *native = widget.GetHandle();
    // GTK turns the switch on again for a new parent, and for a notebook's new page.
    if (!isWatching)
      gtk::after("parent-set", native, hideNative, native);
    isWatching = true;
    wxWindow *notebook = notebookOf(widget);
    if (notebook && notebook != watchedNotebook.get())
      gtk::after("switch-page", notebook->GetHandle(), hideNative, native);
    watchedNotebook = notebook;

    hideNative(native);
    // A frame would keep a blank strip for the bar, and wx would count that as client area.
    if (isBar(widget))
      gtk::call("gtk_widget_hide", native);
    return !widget.IsShown();
  }

private:
  static void hideNative(GtkWidget *widget) {
    if (gtk::call<int>("gtk_widget_get_child_visible", widget))
      gtk::call("gtk_widget_set_child_visible", widget, 0);
  }

  bool isWatching = false;
  wxWindowRef watchedNotebook;
};

} // namespace wx
} // namespace guimut

#endif
