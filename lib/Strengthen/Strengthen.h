// Writes the checks that would kill a campaign's missed mutants into a copy of the tests, and
// proves them there. It goes through these steps, in the campaign's workspace:
//
//   parse the tests -> build them with a call of the probe between statements   ProjectTests,
//   Instrument run the original and the mutants, and compare what a test could check       Search/
//   choose few checks, and spell them as the file does                          Search/Cover,
//   Write/ build and run that, and drop what fails                                     Proof
//
// The probe evaluates the very code that is offered, so little fails its proof. Nothing is written
// to the project. The workspace keeps the patched tests until a campaign needs the others again.
#pragma once

#include "Model/Observer.h"
#include "Model/Suggestion.h"
#include "Support/Files.h"

#include <set>

namespace guimut {

struct StrengthenRequest {
  fs::path output;
  /// The ids of missed mutants.
  std::set<std::string> mutants;
  /// For tests without a known framework.
  std::string macro = {};
  std::optional<unsigned> jobs = {};
  /// The user gets the patch, and not only the suggestions.
  bool isForPatch = false;
};

struct Strengthening {
  std::string patch = {};
  size_t checks = 0, newTests = 0, addedLines = 0, files = 0;
  /// One for each of the mutants.
  Suggestions suggestions = {};
  /// Those that the patched tests would show to be equivalent.
  std::set<std::string> equivalent = {};
  /// The project has the last patch in it, and nothing else has changed.
  bool wasApplied = false;
  bool everyFileParsed = true;
};

/// Also saves the suggestions with the campaign. It fails if the project has changed since that
/// ran.
llvm::Expected<Strengthening> strengthen(const StrengthenRequest &request, const Results &results,
                                         Observer &observer);

} // namespace guimut
