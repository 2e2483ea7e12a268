// A campaign calls the other parts in order, and holds no rule about verdicts:
//
//   workspace -> scan -> plan -> build -> tests -> baseline     prepareCampaign
//   scheduler <-> executors -> store                            runCampaign
//
// Each step gets what it needs as arguments, and adds its result to the plan. Whatever is finished
// is also saved, so the same command goes on after an interrupt or a crash. `guimut lit` does the
// first line, and leaves the second to one process for each mutant (Lit.h).
#pragma once

#include "Evaluate/Strategy.h"
#include "Execute/Executor.h"
#include "Model/Observer.h"
#include "Project/Project.h"
#include "Store/Plan.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// A campaign whose mutants are built and whose baseline is known. It has its output folder to
/// itself for as long as it lives.
struct Campaign {
  OutputLayout layout;
  Descriptor lock = Descriptor();
  CampaignPlan plan = {};
  /// Holds the build that all mutants share.
  std::optional<Workspace> workspace = {};
  /// They refer to the above, which is why a campaign is never moved.
  Executors executors = {};
  bool everyFileParsed = true;
  Strategy strategy = {};
  /// The project as it was copied.
  FileDigests files = {};
};

llvm::Expected<std::unique_ptr<Campaign>> prepareCampaign(const Project &project,
                                                          Observer &observer);

/// Gives a verdict to each selected mutant that has none yet.
llvm::Error runCampaign(Campaign &campaign, Observer &observer);

/// Replaces the results of these mutants, which rest on bundles.
llvm::Error runAlone(Campaign &campaign, const std::set<std::string> &ids, Observer &observer);

} // namespace guimut
