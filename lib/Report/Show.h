#pragma once

#include "Report/Advice.h"
#include "Report/Findings/Findings.h"
#include "Report/Terminal.h"

namespace guimut {

/// All that is known of one mutant.
struct MutantDetails {
  Result result;
  Suggestion suggestion;
  std::string patch;
  /// The output of the test that killed it, or of its failed build.
  std::string log;
};

std::string formatMutant(const MutantDetails &mutant, const TextStyle &style);

/// The "guimut-mutant" document.
std::string formatMutantJson(const MutantDetails &mutant);

/// `suggestion` is that for its first mutant.
std::string formatFinding(const Finding &finding, const Suggestion &suggestion,
                          const TextStyle &style);

/// The "guimut-finding" document.
std::string formatFindingJson(const Finding &finding, const Suggestion &suggestion);

/// What a patch does to the user's files, without the runtime's headers that it adds.
std::string formatPatchForReading(llvm::StringRef patch, const TextStyle &style);

} // namespace guimut
