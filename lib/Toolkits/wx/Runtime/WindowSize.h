// Sizes a top-level window, also a fixed or maximized one.
#ifndef GUIMUT_RUNTIME_WX_WINDOW_SIZE_H
#define GUIMUT_RUNTIME_WX_WINDOW_SIZE_H

#include "Geometry.h"

#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/toolbar.h>

namespace guimut {
namespace wx {

/// Lifts the limits that wx and GTK put on the window's size.
inline void unconstrain(wxWindow &window) {
  if (wxTopLevelWindow *frame = wxDynamicCast(&window, wxTopLevelWindow)) {
    if (frame->IsFullScreen())
      frame->ShowFullScreen(false);
    if (frame->IsMaximized())
      frame->Maximize(false);
  }
  window.SetMaxSize(wxDefaultSize);
  window.SetMinSize(wxSize(1, 1));
  // wx leaves this request behind when it sizes a hidden window.
  if (window.HasFlag(wxRESIZE_BORDER))
    gtk::call("gtk_widget_set_size_request", window.m_wxwindow, -1, -1);
}

/// GTK makes no frame narrower than its bars.
inline int leastClientWidth(const wxWindow &window) {
  int least = 1;
  if (const wxFrame *frame = wxDynamicCast(&window, wxFrame)) {
    const wxWindow *const bars[] = {frame->GetMenuBar(), frame->GetToolBar()};
    for (const wxWindow *bar : bars) {
      int width = 0, natural = 0;
      if (bar && !bar->HasFlag(wxTB_VERTICAL))
        gtk::call("gtk_widget_get_preferred_width", bar->GetHandle(), &width, &natural);
      least = std::max(least, width);
    }
  }
  return least;
}

/// The nearest client size that the window can have. It stays on the screen, where tests can click.
inline wxSize possibleClientSize(const wxWindow &window, wxSize size) {
  wxSize most = wxGetClientDisplayRect().GetSize() - (window.GetSize() - window.GetClientSize());
  most.IncTo(window.GetClientSize());
  size.DecTo(most);
  size.IncTo(wxSize(std::min(leastClientWidth(window), window.GetClientSize().x), 1));
  return size;
}

inline void resizeWindow(wxWindow &window, const wxSize &clientSize) {
  const wxSize growth = clientSize - window.GetClientSize();
  unconstrain(window);
  window.SetClientSize(clientSize);
  const wxRect screen = wxGetClientDisplayRect(), rect = window.GetRect();
  const wxPoint shift(std::max(0, std::min(growth.x, rect.GetRight() - screen.GetRight())),
                      std::max(0, std::min(growth.y, rect.GetBottom() - screen.GetBottom())));
  if (shift != wxPoint(0, 0))
    window.Move(rect.GetPosition() - shift);
}

} // namespace wx
} // namespace guimut

#endif
