#pragma once

#include "Support/Files.h"

#include <vector>

namespace guimut {

/// The failed cases of a JUnit file, or an error if it is not one.
llvm::Expected<std::vector<std::string>> readJUnitFailures(const fs::path &path);

} // namespace guimut
