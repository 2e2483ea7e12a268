#pragma once

#include "Support/Files.h"

namespace guimut {

/// Why a mutant does not build.
struct BuildProblem {
  std::string summary;
  /// All that the build printed, with its secrets masked.
  std::string output;
};

/// The lines of a failed build's output that say why, with the project's own paths.
std::string summariseBuildFailure(llvm::StringRef output, const fs::path &sources);

/// The part that guimut's runtime has in the errors of a build, from the least.
enum class RuntimeFault {
  None,
  /// One is in a template of the runtime, as one site uses that.
  AtSite,
  /// One is in the runtime, or in a header that this includes, whatever the site.
  Anywhere,
};

RuntimeFault findRuntimeFault(llvm::StringRef output);

/// Whether the linker misses a symbol for a function of the runtime that is no template.
bool runtimeDoesNotLink(llvm::StringRef output);

/// Ends a campaign, since such a failure says nothing about a mutant.
llvm::Error runtimeDoesNotBuild(llvm::StringRef output, const fs::path &sources);

/// The lines of a compiler's output, without their colours, and cut where they are long.
std::vector<std::string> plainLines(llvm::StringRef output);

} // namespace guimut
