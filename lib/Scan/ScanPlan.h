#pragma once

#include "Scan/CompileDatabase.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

/// The files to parse so that every selected one is seen.
struct ScanPlan {
  std::vector<ParseCommand> commands;
  std::vector<SkippedSite> skipped;
  std::vector<std::string> notes;
  /// The version of the toolkit to try if the one that was assumed does not parse the sources.
  std::optional<Toolkit> fallback;
};

/// `forced` is the version to assume where there is no compile database.
llvm::Expected<ScanPlan> planScan(const ScanRequest &request, ProjectFiles &project,
                                  const std::set<std::string> &selected,
                                  std::optional<Toolkit> forced);

} // namespace guimut
