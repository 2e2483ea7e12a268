#pragma once

#include "Support/Files.h"

namespace guimut {

/// Why a mutant does not build.
struct BuildProblem {
  std::string summary;
  /// All that the build printed, with its secrets masked.
  std::string output;
};

/// The lines of a failed build's output that say why, with the project's own paths.
std::string summariseBuildFailure(llvm::StringRef output, const fs::path &sources);

} // namespace guimut
