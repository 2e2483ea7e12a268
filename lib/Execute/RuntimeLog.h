#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <set>

namespace guimut {

/// What the runtime said of one mutant, in one run or several.
struct MutantFacts {
  /// Protocol/Runtime.h says what each means.
  bool reached = false, begun = false, applied = false, exercised = false;
  /// A process crashed, exited or was killed while the effect ran, or an exception cut it short.
  bool endedInEffect = false;
  /// The first reason why the effect could not apply, and the first why guimut's side failed.
  std::optional<std::string> refusal, failure;

  void add(const MutantFacts &more);
  bool appliedNowhere() const { return refusal && !applied; }
};

struct RuntimeLog {
  /// The keys of the sites that ran.
  std::set<std::string> sites;
  std::map<std::string, MutantFacts> mutants;
  /// What spoils the run for every mutant.
  std::optional<std::string> failure;

  MutantFacts factsOf(const std::string &id) const;
};

/// Reads what all processes of a run wrote (see Protocol/Runtime.h). `mutants` are
/// the ids that were on.
RuntimeLog readRuntimeLog(const fs::path &folder, llvm::ArrayRef<std::string> mutants);

} // namespace guimut
