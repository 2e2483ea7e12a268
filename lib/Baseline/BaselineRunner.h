// The baseline is what the tests do on the original. It tells which tests can be trusted, which
// cases they have, which sites those reach, and what the GUI does meanwhile. It knows no verdict.
//
//   Dependencies.h   a test's first runs: what it reads, writes, lacks and starts
//   DesktopNeeds.h   whether it needs a window manager or a session bus
//   CaseListing.h    which cases its program has
//   Stability.h      its repeats: whether it passes every time, and what it needs to
//   Causes.h         whether it fails because of how guimut runs it
//   CaseOrder.h      whether a program's cases can be run one by one
//   Fingerprints.h   whether a test has changed since the last campaign
//   SourceDigests.h  the same, where its program was built at another path or with other hooks
//
// A test that comes back usable has passed on the original, and its traces are in the output
// folder. A few runs cannot rule out a rare flake, so the evaluation of mutants goes on looking for
// those.
#pragma once

#include "Baseline/Stability.h"
#include "Model/Observer.h"
#include "Workspace/Workspace.h"

namespace guimut {

struct BaselineInput {
  const OutputLayout &layout;
  const Settings &settings;
  /// The shared one, built.
  const Workspace &workspace;
  const FileDigests &files;
  /// As their runner listed them.
  std::vector<Test> tests;
  /// The last baseline's tests. Those that have not changed are not run again.
  std::vector<Test> earlier;
  /// The tests that saved results rest on. A baseline since then may have met outdated programs.
  llvm::ArrayRef<Test> saved;
  /// Only tests that reach these are repeated. The others are when a later campaign needs them.
  ChosenSites chosen = {};
  /// If their program passes, these cases are not run by themselves, and so count as ordered.
  std::set<std::string> untriedCases = {};
};

/// Gives each program followed by its cases.
llvm::Expected<std::vector<Test>> runBaseline(const BaselineInput &input,
                                              const Executors &executors, Observer &observer);

} // namespace guimut
