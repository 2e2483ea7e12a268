// Chooses the mutants that the changes since a commit can affect.
//
//   ChangedFiles.h      what git says has changed
//   CodeChange.h        which of that is more than comments and spacing
//   ChangedHandlers.h   the listeners that call a changed function
//   FileSides.h         which files are the program's, and which the tests'
//   TestChanges.h       which tests may have become weaker
//   GateSavings.h       what --fail-on-new can then do without
//
// The choice follows from the two versions of the project alone, and errs towards more. Saved
// results only ever narrow it, if they are of the base itself and the campaign is no shard.
#pragma once

#include "Model/Observer.h"
#include "Scan/FunctionName.h"
#include "Store/Plan.h"
#include "Workspace/Digests.h"

namespace guimut {

struct AffectedMutants {
  /// Their ids.
  std::set<std::string> chosen;
  /// Those among them whose verdict cannot change the exit code.
  std::set<std::string> dispensable;
  /// The test that killed each at the base, where that is known.
  std::map<std::string, std::string> formerKillers;
  /// If that is known of all, and those tests are still there: the cases that killed none of them.
  std::set<std::string> unaffectedCases;
};

/// Tells the observer how many it has chosen, and why.
llvm::Expected<AffectedMutants> findAffectedMutants(const CampaignPlan &plan,
                                                    const SiteHandlers &handlers,
                                                    const FileDigests &files,
                                                    const OutputLayout &layout, Observer &observer);

} // namespace guimut
