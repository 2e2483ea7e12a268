// What the mouse does to a window that wx draws. GTK's own controls take no such events.
#pragma once

#include "Probe/Core/InputDriver.h"

#include <wx/window.h>

namespace guimut::probe {

bool listensTo(wxWindow *window, wxEventType type);

/// A window that the program paints itself, such as a board or a canvas.
bool isOwnWindow(const wxWindow *window);

/// On the screen.
wxPoint centreOf(const wxWindow *window);

void clickCentre(wxWindow *window);

/// Hovering, scrolling and dragging.
void addPointerActions(wxWindow *window, std::vector<Action> &actions);

} // namespace guimut::probe
