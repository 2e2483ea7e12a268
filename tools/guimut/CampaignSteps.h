#pragma once

#include "Progress.h"

#include "Campaign/Campaign.h"
#include "Project/Project.h"

namespace guimut {

struct PreparedCampaign {
  std::unique_ptr<Campaign> campaign;
  /// Every file parsed.
  bool complete = true;
};

/// Scans, builds and runs the baseline.
llvm::Expected<PreparedCampaign> prepareCampaign(const Project &project, Progress &progress);

/// Prints the closing text, writes the page, and gives the exit code that the results call for.
llvm::Expected<int> concludeCampaign(const fs::path &output, std::optional<double> minScore,
                                     bool quiet);

/// Runs `work` so that Ctrl-C lets it tidy up, after which the signal ends the program.
llvm::Expected<int> interruptibly(llvm::function_ref<llvm::Expected<int>()> work);

} // namespace guimut
