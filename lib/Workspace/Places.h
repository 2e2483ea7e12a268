// Saved results travel: a CI cache puts them into another clone, of another user. So digests that
// are kept with them spell each path from the folder that it moves with.
#pragma once

#include "Workspace/Workspace.h"

namespace guimut {

class Places {
public:
  Places(const OutputLayout &layout, const Workspace &workspace);

  /// Has a word such as "@root" for each such folder, and "~" for any home.
  std::string portable(llvm::StringRef text) const;
  /// Where a portable path outside the workspace leads now.
  std::string here(llvm::StringRef path) const;
  /// Whether the path is the root or the home, or a folder on the way to one.
  bool leadsToPlace(const fs::path &path) const;

private:
  PathRules rules;
  fs::path root, home;
};

} // namespace guimut
