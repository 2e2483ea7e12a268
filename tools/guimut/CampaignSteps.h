#pragma once

#include "Progress.h"

#include "Config/Settings.h"
#include "Store/SavedCampaign.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// How much to say of why tests are left out. A command that has warned of them need not repeat it.
enum class TestReasons { Whole, Brief };

/// Prints the closing text, writes the page, and gives the exit code that the results call for
/// under the settings' `minScore` and `failOnNew`. Without a root, the project is looked for.
llvm::Expected<int> concludeCampaign(const fs::path &output, const Settings &settings,
                                     const std::optional<fs::path> &root, bool quiet,
                                     TestReasons reasons);

/// The verdicts stand without a page, so its failure is only a warning.
void leavePage(const Results &results, const SavedCampaign &campaign, const fs::path &output,
               Progress &progress);

/// Runs `work` so that Ctrl-C lets it tidy up, after which the signal ends the program.
llvm::Expected<int> interruptibly(llvm::function_ref<llvm::Expected<int>()> work);

} // namespace guimut
