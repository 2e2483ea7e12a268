#pragma once

#include "Workspace/BuildFailure.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Builds the workspace with this one mutant in it. Fails if the original does not build either,
/// or if it is guimut's runtime that does not.
llvm::Expected<std::optional<BuildProblem>>
buildAlone(Workspace &workspace, const OutputLayout &layout, const Mutant &mutant);

} // namespace guimut
