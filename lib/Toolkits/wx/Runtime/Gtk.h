// The few things that only GTK can do. A wx program neither includes nor links GTK itself, so the
// functions are looked up in the process.
#ifndef GUIMUT_RUNTIME_WX_GTK_H
#define GUIMUT_RUNTIME_WX_GTK_H

#include <wx/window.h>

#include <dlfcn.h>

#ifndef __WXGTK3__
#error "guimut's widget effects need wxWidgets built for GTK 3"
#endif

namespace guimut {
namespace wx {

namespace gtk {

template <class Result = void, class... Arguments>
Result call(const char *name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name))(arguments...);
}

inline bool isA(GtkWidget *widget, const char *type) {
  return strcmp(call<const char *>("g_type_name_from_instance", widget), type) == 0;
}

inline GtkWidget *parentOf(const wxWindow &window) {
  return call<GtkWidget *>("gtk_widget_get_parent", window.GetHandle());
}

/// Whether wx decides where the window is. Notebooks and tool bars leave that to GTK.
inline bool isPlacedByWx(const wxWindow &window) {
  GtkWidget *parent = parentOf(window);
  return parent && isA(parent, "wxPizza");
}

/// Has GTK place a container's children now instead of at the next frame.
inline void allocateNow(const wxWindow &container) {
  struct {
    int x, y, width, height;
  } allocation, least;
  call("gtk_widget_get_preferred_size", container.GetHandle(), &least, nullptr);
  call("gtk_widget_get_allocation", container.GetHandle(), &allocation);
  call("gtk_widget_size_allocate", container.GetHandle(), &allocation);
}

/// Calls `action(widget)` after each such signal of `source`, until either of them dies.
inline void after(const char *signal, GtkWidget *source, void (*action)(GtkWidget *),
                  GtkWidget *widget) {
  const int connectAfter = 1, connectSwapped = 2;
  call<unsigned long>("g_signal_connect_object", source, signal, action, widget,
                      connectAfter | connectSwapped);
}

/// Calls `action(data)` whenever the widget is enabled or disabled.
template <class Data> void afterSensitivity(GtkWidget *widget, void (*action)(Data *), Data *data) {
  const int connectAfter = 1, connectSwapped = 2;
  call<unsigned long>("g_signal_connect_data", widget, "notify::sensitive", action, data, nullptr,
                      connectAfter | connectSwapped);
}

} // namespace gtk

} // namespace wx
} // namespace guimut

#endif
