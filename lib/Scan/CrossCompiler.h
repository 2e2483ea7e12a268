#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <vector>

namespace guimut {

/// Lets Clang parse what a cross compiler compiles. That compiler knows its target and its standard
/// library without being told, so it is asked for them, once for each set of flags.
class CrossCompilers {
public:
  /// A compile database may come from anyone, so no compiler in the project's root is started.
  explicit CrossCompilers(fs::path root) : root(std::move(root)) {}

  /// Changes the parsing flags of the command, if that compiles for another machine. Where its
  /// compiler is missing, they become flags for this one.
  void adapt(llvm::ArrayRef<std::string> command, std::vector<std::string> &flags);

private:
  std::vector<std::string> askForFolders(const std::vector<std::string> &question) const;

  fs::path root;
  std::map<std::vector<std::string>, std::vector<std::string>> answers;
};

} // namespace guimut
