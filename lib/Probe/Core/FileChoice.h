#pragma once

#include "Probe/Core/InputDriver.h"

namespace guimut::probe {

enum class FileWanted { Existing, New, Folder };

/// Choosing a file in a dialog whose filters are in `filters`, such as "Text (*.txt *.md)". A
/// relative name is in the working folder that guimut made. `choose` gets the whole path.
Action fileAction(FileWanted wanted, const std::string &filters,
                  const std::function<void(const std::string &path)> &choose);

} // namespace guimut::probe
