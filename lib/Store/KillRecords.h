// Remembers which test caught which mutant, for one state of the project's files. A verdict is
// replaced by the next run, but a record stays, so that --since can ask what held at its base.
#pragma once

#include "Store/Plan.h"
#include "Workspace/Digests.h"

namespace guimut {

struct KillRecord {
  FileDigests files;
  /// The own names of each test program's cases.
  std::map<std::string, std::vector<std::string>> cases;
  /// By the mutant's id: tests of which any one keeps it from being missed. That is its killer, or
  /// two that showed it to be invalid or equivalent. Any other mutant that was judged has none.
  std::map<std::string, std::vector<std::string>> witnesses;
  /// For a mutant that only a whole program kills: the case that then fails.
  std::map<std::string, std::string> failingCases;
};

/// Adds the plan's verdicts to the record of these files, and removes old records.
llvm::Error saveKillRecord(const OutputLayout &layout, const CampaignPlan &plan,
                           const FileDigests &files);

/// Those of campaigns that chose and judged their tests as these settings do.
std::vector<KillRecord> loadKillRecords(const OutputLayout &layout, const CampaignPlan &plan);

} // namespace guimut
