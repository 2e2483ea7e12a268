#pragma once

#include "Probe/Core/Hands.h"

class wxWindow;

namespace guimut::probe {

std::vector<Move> movesOfWindow(wxWindow *window);
/// For menu entries, tools, pop-up menus and GTK's own dialogs.
std::vector<Move> movesOfItem(const Widget &item);

} // namespace guimut::probe
