#pragma once

#include "Probe/Core/InputDriver.h"

#include <wx/window.h>

#include <glib-object.h>

namespace guimut::probe {

// `explores` is as in InputDriver::actionsOf.
std::vector<Action> actionsOfWindow(wxWindow *window, bool explores);
/// For menu entries, tools, pop-up menus and GTK's own dialogs.
std::vector<Action> actionsOfItem(const Widget &item);

/// The first widget of a type in or below `root`.
GtkWidget *findGtkWidget(GtkWidget *root, GType type);
void sendCommand(wxWindow *window, wxEventType type, int index, const wxString &text);

// Editors.cpp
void addEditorActions(wxWindow *window, bool explores, std::vector<Action> &actions);
Action spinControlAction(wxWindow *window, GtkWidget *spin);

// Keys.cpp
void addKeyActions(wxWindow *window, bool explores, std::vector<Action> &actions);

} // namespace guimut::probe
