// What only GTK knows about the windows.
#include "Protocol/Properties.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/msgdlg.h>
#include <wx/toplevel.h>

#include <gtk/gtk.h>

namespace guimut::probe {

bool hasFocusInWindow(const wxWindow *window) {
  GtkWidget *top = gtk_widget_get_toplevel(window->GetHandle());
  GtkWidget *focus = GTK_IS_WINDOW(top) ? gtk_window_get_focus(GTK_WINDOW(top)) : nullptr;
  const auto holdsFocus = [focus](const wxWindow *holder) {
    GtkWidget *widget = holder->GetHandle();
    return widget && (widget == focus || gtk_widget_is_ancestor(focus, widget));
  };
  const wxWindowList &children = window->GetChildren();
  return focus && holdsFocus(window) && std::none_of(children.begin(), children.end(), holdsFocus);
}

bool showsFailedAssertion() {
  GtkWidget *modal = gtk_grab_get_current();
  return modal && G_OBJECT_TYPE_NAME(modal) == std::string_view("GtkAssertDialog");
}

void readGtkWindows(Siblings &windows, const std::vector<wxMessageDialog *> &messageBoxes) {
  GList *all = g_list_reverse(gtk_window_list_toplevels());
  for (GList *next = all; next; next = next->next) {
    const auto hasIt = [next](const wxWindow *window) { return window->GetHandle() == next->data; };
    if (!GTK_IS_DIALOG(next->data) || !gtk_widget_get_visible(GTK_WIDGET(next->data)) ||
        std::any_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(), hasIt) ||
        std::ranges::any_of(messageBoxes, hasIt))
      continue;
    Widget &entry = windows.add(next->data, "", G_OBJECT_TYPE_NAME(next->data));
    entry.isItem = true;
    entry.properties.flag(property::visible, true);
    const char *title = gtk_window_get_title(GTK_WINDOW(next->data));
    entry.properties.text(property::title, title ? title : "");
  }
  g_list_free(all);
}

} // namespace guimut::probe
