#pragma once

#include "Scan/CompileDatabase.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

/// The files to parse so that every selected one is seen.
struct Plan {
  std::vector<ParseCommand> commands;
  std::vector<SkippedSite> skipped;
  std::vector<std::string> notes;
  /// The Qt to try if the one that was assumed does not parse the sources.
  std::optional<Toolkit> otherQt;
};

llvm::Expected<Plan> planScan(const ScanRequest &request, ProjectFiles &project,
                              const std::set<std::string> &selected, std::optional<Toolkit> qt);

} // namespace guimut
