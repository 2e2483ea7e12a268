// What a wx test can read, check and do.
#pragma once

#include "Probe/Core/Traits.h"

#include <wx/window.h>

namespace guimut::probe {

const std::vector<Getter<wxWindow>> &wxGetters();
const std::vector<TestAction<wxWindow>> &wxActions();
const std::vector<Rule<wxWindow>> &wxRules();

/// The class that test code needs for its getters and actions, and the header of that.
struct WindowType {
  const char *name, *header;
};

WindowType typeOfWindow(const wxWindow *window);

/// As "wxID_OK". Empty for an id that is not one of wx's own.
std::string nameOfStockId(int id);

bool holdsPassword(const wxWindow *window);

} // namespace guimut::probe
