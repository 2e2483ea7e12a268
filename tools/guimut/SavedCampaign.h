#pragma once

#include "Campaign/Artifacts.h"
#include "Report/Records.h"

namespace guimut {

class Command;

/// The flags that `report` and `show` share.
struct SavedCampaignOptions {
  std::optional<std::string> output;
  std::string assertMacro;
};

void addSavedCampaignOptions(Command &command, SavedCampaignOptions &options);

llvm::Expected<fs::path> outputFolderOf(const SavedCampaignOptions &options);

/// Traces that cannot be read are left out, with a warning. `artifacts` must outlive the result.
Records loadRecords(const Artifacts &artifacts, const std::string &assertMacro = "");

} // namespace guimut
