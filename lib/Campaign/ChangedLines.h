#pragma once

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace guimut {

/// First and last lines.
using LineRanges = std::vector<std::pair<unsigned, unsigned>>;

/// The lines of the new file that a unified diff without context changes.
LineRanges changedLines(llvm::StringRef diff);

} // namespace guimut
