#pragma once

#include "Strengthen/Search/Search.h"
#include "Strengthen/Write/PatchedTests.h"
#include "Workspace/Workspace.h"

namespace guimut {

struct ProvenTests {
  PatchedTests patched;
  /// The check that each mutant has failed.
  std::map<const Mutant *, const Check *> kills;
};

struct ProofInput {
  const Aims &aims;
  const TestIndex &index;
  const Suite &suite;
  llvm::ArrayRef<OtherDesktop> desktops;
  /// What to build.
  llvm::ArrayRef<std::string> targets;
  const OutputLayout &layout;
  /// What each test program does to the machine as it is.
  const std::map<std::string, Footprint> &footprints;
  /// What the log starts with.
  std::string logSoFar;
};

/// Writes the best of the candidates into the tests, builds those, and runs them: ten times on the
/// original, on each other desktop, on each mutant that they claim and on the harmless ones. What
/// fails is ruled out, and the choice is made again, until all of one patch has passed.
llvm::Expected<ProvenTests> proveChecks(const ProofInput &input, Candidates &candidates,
                                        WritingOptions options, Workspace &workspace,
                                        JobRunner &runner, Observer &observer);

} // namespace guimut
