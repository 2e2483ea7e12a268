#pragma once

#include "Progress.h"
#include "ScanOptions.h"

#include "Campaign/Campaign.h"

namespace guimut {

/// The flags that `run`, `lit` and `doctor` share.
struct CampaignOptions {
  ScanOptions scan;
  bool quiet = false;
  /// What was given for each setting, by its key.
  std::map<std::string, std::vector<std::string>> values;
  std::map<std::string, bool> switches;
};

void addCampaignOptions(Command &command, CampaignOptions &options);

/// Opens the project, and lays the flags over its settings.
llvm::Expected<Project> openCampaignProject(const CampaignOptions &options,
                                            const std::vector<std::string> &flags);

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
