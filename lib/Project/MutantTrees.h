#pragma once

#include "Model/Mutant.h"
#include "Model/Observer.h"
#include "Project/Project.h"

namespace guimut {

/// Replaces `mutants/` and `mutants.json` in the claimed output folder. With `full`, each tree is
/// the whole project.
llvm::Error writeMutants(const Project &project, const Catalogue &catalogue, bool full,
                         Observer &observer);

/// Writes the whole project with the one mutant in it, into a folder that is new or empty.
llvm::Error checkOutMutant(const Project &project, const Mutant &mutant, const fs::path &folder);

/// Keeps in the output folder what was scanned and how, so that `checkout` needs only an id.
llvm::Error rememberScan(const Project &project);

/// The project as it was last scanned for this output folder, if it has been.
llvm::Expected<std::optional<Project>> recallScan(const fs::path &output);

} // namespace guimut
