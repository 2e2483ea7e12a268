#pragma once

#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <set>

namespace guimut {

/// What the runtime said of one mutant, in one run or several.
struct MutantFacts {
  bool reached = false;
  bool begun = false;
  bool applied = false;
  bool exercised = false;
  /// A process crashed, exited or was killed while the effect ran, or an exception cut it short.
  bool endedInEffect = false;
  /// The first reason of each kind.
  std::optional<std::string> refusal;
  std::optional<std::string> failure;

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

/// Reads what all processes of a run wrote (see Log.h and RunningMark.h in Runtime). `mutants` are
/// the ids that were on.
RuntimeLog readRuntimeLog(const fs::path &folder, llvm::ArrayRef<std::string> mutants);

} // namespace guimut
