#pragma once

#include "Support/Files.h"

namespace guimut {

/// The lines of a failed build's output that say why, with the project's own paths.
std::string summariseBuildFailure(llvm::StringRef output, const fs::path &sources);

} // namespace guimut
