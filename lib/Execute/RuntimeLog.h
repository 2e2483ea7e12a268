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
  /// Whether its site ran, with the mutant or without, and whether any site did.
  bool siteRan = false, anySiteRan = false;

  void add(const MutantFacts &more);
  bool appliedNowhere() const { return refusal && !applied; }
};

/// What one test does with the objects of one site. Protocol/Runtime.h says what each fact means.
enum CoverageFact : unsigned {
  Followed = 1 << 0,
  NotFollowed = 1 << 1,
  Exercised = 1 << 2,
  IsWindow = 1 << 3,
  IsChild = 1 << 4,
  IsItem = 1 << 5,
  Unhidden = 1 << 6,
  GotInput = 1 << 7,
  WasLookedUp = 1 << 8,
  WasRead = 1 << 9,
};

/// What a run that records coverage has logged. Sites are given by their keys.
struct CoverageLog {
  using Relation = std::map<std::string, std::vector<std::string>>;

  /// The CoverageFacts of each site.
  std::map<std::string, uint64_t> facts;
  Relation same, inside, beside;
};

struct RuntimeLog {
  /// The keys of the sites that ran.
  std::set<std::string> sites;
  CoverageLog coverage;
  std::map<std::string, MutantFacts> mutants;
  /// What spoils the run for every mutant.
  std::optional<std::string> failure;

  MutantFacts factsOf(const std::string &id) const;
};

/// Reads what all processes of a run wrote (see Protocol/Runtime.h). `mutants` are
/// the ids that were on.
RuntimeLog readRuntimeLog(const fs::path &folder, llvm::ArrayRef<std::string> mutants);

} // namespace guimut
