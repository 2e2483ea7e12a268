// A window for each way of placing a widget. The tests switch on one mutant per window at once.
#pragma once

#include <wx/wx.h>

#include <functional>

/// A window that is shown at the start, unless its name is "neverShown".
wxFrame *frameNamed(const char *name, long style = wxDEFAULT_FRAME_STYLE);
/// Adds a step to the trace.
void checkpoint(const char *name);
/// Runs once the windows have been shown and looked at.
void later(std::function<void()> action);

void buildContainers();
void buildItems();
void buildListeners();
void showModalDialog();
/// Gives the exit code.
int playStandalone(const wxString &name);
