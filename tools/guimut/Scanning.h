#pragma once

#include "Project/Catalogue.h"

namespace guimut {

class Workspace;

/// Whether nothing but configuring a copy would give the real compiler flags.
bool needsCMakeForFlags(const Project &project);

/// Builds the catalogue, and prints its progress, its notes and the errors of files that do not
/// parse. A command that gets an incomplete outcome carries on, and ends with Trouble.
/// `workspace` stands in for a missing compile database or generated header. When `quiet`, only
/// errors show.
llvm::Expected<ScanOutcome> scanProject(const Project &project, Workspace *workspace = nullptr,
                                        bool quiet = false);

/// The skipped sites counted by reason, or nothing if there are none.
std::string summariseSkipped(const Catalogue &catalogue);

} // namespace guimut
