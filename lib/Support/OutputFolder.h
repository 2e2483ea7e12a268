#pragma once

#include "Support/Files.h"

namespace guimut {

/// Makes `folder` guimut's own, or refuses when it holds someone else's files. Whatever is in a
/// claimed folder may be replaced or deleted.
llvm::Error claimOutputFolder(const fs::path &folder);

bool isOutputFolder(const fs::path &folder);

} // namespace guimut
