#pragma once

#include "Strengthen/Write/References.h"

namespace guimut {

/// Where many of the checks differ only in the name of their widget, takes them out and writes a
/// loop over the names.
void writeNameLoops(CheckList &checks, Lines &lines, References &references,
                    const ToolkitAssertions &toolkit, const std::set<std::string> &taken);

} // namespace guimut
