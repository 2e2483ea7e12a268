#pragma once

#include "Strengthen/Write/PatchedTests.h"

namespace guimut {

using Blocks = std::vector<const WrittenBlock *>;

/// Which parts of a patch are at fault for the builds and runs that have failed.
class Failures {
public:
  Failures(const PatchedTests &patched, std::string &log) : patched(patched), log(log) {}

  /// Goes by the lines that the output names, or else by the conditions or cases that it names.
  /// With no such clue it blames all the suspects, if `isPatchAtFault`. Gives whether it has
  /// blamed.
  bool blame(llvm::StringRef output, llvm::ArrayRef<std::string> failedCases,
             const Blocks &suspects, Hindrance why, const std::string &run,
             bool isPatchAtFault = true);
  bool any() const {
    return !checks.empty() || !unkilled.empty() || !blocks.empty() || hasSharingFailed;
  }
  /// A block that has a plainer form gets another chance in that.
  void ruleOut(llvm::ArrayRef<Check *> usable, WritingOptions &options) const;

  /// Those whose set-up or actions fail, so that no other check there would do.
  std::map<Block, Hindrance> blocks;
  std::vector<std::pair<Check *, const Mutant *>> unkilled;

private:
  const PatchedTests &patched;
  std::string &log;
  std::map<Check *, Hindrance> checks;
  bool hasSharingFailed = false;
};

} // namespace guimut
