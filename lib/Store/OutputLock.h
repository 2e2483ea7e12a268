#pragma once

#include "Platform/Disk.h"

namespace guimut {

/// Claims an output folder for a whole campaign or merge, or says that another is using it.
llvm::Expected<Descriptor> lockOutput(const fs::path &output, bool shared = false);

} // namespace guimut
