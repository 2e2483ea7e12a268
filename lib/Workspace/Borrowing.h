// The copy leaves out the user's builds and all that lies above the project, and the sandbox hides
// the user's temporary folders. What a test looks for there, it may read where it is.
#pragma once

#include "Workspace/Workspace.h"

namespace guimut {

struct MissingPaths {
  /// As the test names them.
  std::set<std::string> borrowable;
  /// The user's paths of what cannot be lent, such as a program with no mutant in it.
  std::set<std::string> lacking;
};

/// What a run looked for in vain, and would have found outside guimut.
MissingPaths findMissingPaths(const Uses &uses, const OutputLayout &layout,
                              const Workspace &workspace);

void lend(const std::set<std::string> &borrowed, const OutputLayout &layout,
          const Workspace &workspace, SandboxOptions &options);

} // namespace guimut
