#pragma once

#include "Project/Catalogue.h"

namespace guimut {

/// Scans the project, and prints its progress, its notes and the errors of files that do not parse.
/// A command that gets an incomplete outcome carries on, and ends with Trouble.
llvm::Expected<ScanOutcome> scanProject(const Project &project);

/// The skipped sites counted by reason, or nothing if there are none.
std::string summariseSkipped(const Catalogue &catalogue);

} // namespace guimut
