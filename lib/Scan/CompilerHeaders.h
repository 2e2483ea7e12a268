#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <vector>

namespace guimut {

/// Lets Clang find the headers that the project's compiler knows without being told: a cross
/// compiler's standard library, and OpenMP's. The compiler is asked once for each set of flags.
class CompilerHeaders {
public:
  /// A compile database may come from anyone, so no compiler in the project's root is started.
  explicit CompilerHeaders(fs::path root) : root(std::move(root)) {}

  /// Changes the parsing flags of the command. Where a cross compiler is missing, they become flags
  /// for this machine.
  void adapt(llvm::ArrayRef<std::string> command, std::vector<std::string> &flags);

private:
  const std::vector<std::string> &askForFolders(const std::vector<std::string> &question);
  void adaptToTarget(const std::string &compiler, llvm::ArrayRef<std::string> command,
                     std::vector<std::string> &flags);

  fs::path root;
  std::map<std::vector<std::string>, std::vector<std::string>> answers;
};

} // namespace guimut
