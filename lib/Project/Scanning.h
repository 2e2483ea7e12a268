// A scan that tries again where it can. The flags or a header may exist only once the project is
// configured or built, and a source may be saved while the scan runs.
#pragma once

#include "Model/Observer.h"
#include "Project/Catalogue.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Builds the catalogue, and tells the observer of its notes and of files that do not parse. Those
/// get no mutants, and leave the outcome incomplete. If a header is missing and there is no compile
/// database, it asks CMake in a copy of the project. It builds nothing.
llvm::Expected<ScanOutcome> scanProject(const Project &project, Observer &observer);

struct ScannedCopy {
  ScanOutcome scan;
  /// The files that the workspace now holds.
  FileDigests files;
};

/// Brings the workspace up to date, and gives a scan that fits it byte for byte. The workspace is
/// configured, and generates headers, if the scan needs that.
llvm::Expected<ScannedCopy> copyAndScan(const Project &project, Workspace &workspace,
                                        Observer &observer);

} // namespace guimut
