#pragma once

#include "Command.h"

#include "Project/Catalogue.h"

namespace guimut {

/// PATH..., --op, -p, -j, -o and the words after `--`.
void addScanOptions(Command &command, ScanOptions &options);

/// Builds the catalogue, and prints its progress, its notes and the errors of files that do not
/// parse. A command that gets an incomplete outcome carries on, and ends with Trouble.
llvm::Expected<ScanOutcome> scanProject(const Project &project,
                                        const std::optional<ConfiguredCopy> &copy = {});

/// The skipped sites counted by reason, or nothing if there are none.
std::string summariseSkipped(const Catalogue &catalogue);

} // namespace guimut
