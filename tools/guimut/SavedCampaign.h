#pragma once

#include "Report/Records.h"
#include "Store/SavedCampaign.h"

namespace guimut {

class Command;

/// The flags that `report` and `show` share.
struct SavedCampaignOptions {
  std::optional<std::string> output;
  std::string assertMacro;
};

void addSavedCampaignOptions(Command &command, SavedCampaignOptions &options);

llvm::Expected<fs::path> outputFolderOf(const SavedCampaignOptions &options);
/// That of the last campaign, for a command that names none.
llvm::Expected<fs::path> findOutputFolder();

/// Traces that cannot be read are left out, with a warning. `campaign` must outlive the result.
Records loadRecords(const SavedCampaign &campaign, llvm::ArrayRef<Result> results,
                    const std::string &assertMacro = "");

} // namespace guimut
