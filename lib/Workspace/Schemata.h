#pragma once

#include "Model/Observer.h"
#include "Support/OutputLayout.h"
#include "Workspace/Workspace.h"

#include <set>

namespace guimut {

/// The keys of the sites to build with, out of `all`. If few are chosen, the others would cost
/// time for nothing. Those of the last build stay, so that no build is thrown away.
std::set<std::string> sitesToBuild(const OutputLayout &layout, const std::set<std::string> &all,
                                   const std::set<std::string> &chosen);

/// Builds the workspace's `targets` with all the mutants in it. Gives the keys of the sites that
/// had to be left out because they break the build. Fails if the project does not build even
/// without any, or if it is guimut's runtime that does not.
llvm::Expected<std::set<std::string>>
buildSchemata(Workspace &workspace, const OutputLayout &layout, llvm::ArrayRef<Mutant> mutants,
              EffectLinkage linkage, llvm::ArrayRef<std::string> targets, Observer &observer);

/// The keys of the sites that a compiler's errors point at: those on the very lines, or else all in
/// the files that it names.
std::set<std::string> blameSites(llvm::StringRef output, llvm::ArrayRef<Mutant> mutants);

} // namespace guimut
