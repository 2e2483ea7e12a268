#pragma once

#include "Toolkits/qt/Host/Layout.h"
#include "Toolkits/quick/Scan/Syntax.h"

#include <set>

namespace guimut::quick {

/// Each release of Qt adds to QML's syntax. If a selected file does not parse, and the project's Qt
/// has the headers of its own parser, this builds that one, keeps it in the user's cache, and has
/// it read the files that failed. Where that cannot be done, they keep their errors.
void parseAgainWithLaterQt(const qt::Layout &layout, const fs::path &root,
                           const std::set<std::string> &selected, Documents &documents);

} // namespace guimut::quick
