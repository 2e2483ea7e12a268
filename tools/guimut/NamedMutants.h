// What --only names. People paste ids from reports, and put paths before or after them.
#pragma once

#include "Project/Project.h"

namespace guimut {

/// Moves the paths out of the words of --only, and the ids out of the paths.
void separateIds(std::vector<std::string> &only, std::vector<std::string> &paths);

/// Takes the brackets off the ids, and puts the mutants of each finding in its place, as
/// selectMutants takes them.
llvm::Error resolveNamed(Project &project);

} // namespace guimut
