#pragma once

#include "Progress.h"

#include "Support/Files.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

/// Prints the closing text, writes the page, and gives the exit code that the results call for.
llvm::Expected<int> concludeCampaign(const fs::path &output, std::optional<double> minScore,
                                     bool quiet);

/// Runs `work` so that Ctrl-C lets it tidy up, after which the signal ends the program.
llvm::Expected<int> interruptibly(llvm::function_ref<llvm::Expected<int>()> work);

} // namespace guimut
