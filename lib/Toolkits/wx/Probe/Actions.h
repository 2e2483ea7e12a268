#pragma once

#include "Probe/Core/InputDriver.h"

class wxWindow;

namespace guimut::probe {

std::vector<Action> actionsOfWindow(wxWindow *window);
/// For menu entries, tools, pop-up menus and GTK's own dialogs.
std::vector<Action> actionsOfItem(const Widget &item);

} // namespace guimut::probe
