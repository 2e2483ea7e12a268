#pragma once

#include "ScanOptions.h"

#include <map>

namespace guimut {

/// The flags that `run`, `lit` and `doctor` share.
struct CampaignOptions {
  ScanOptions scan;
  bool quiet = false;
  /// What was given for each setting, by its key.
  std::map<std::string, std::vector<std::string>> values;
  std::map<std::string, bool> switches, negations;
};

void addCampaignOptions(Command &command, CampaignOptions &options);

/// Opens the project, and lays the flags over its settings.
llvm::Expected<Project> openCampaignProject(CampaignOptions options,
                                            const std::vector<std::string> &flags);

} // namespace guimut
