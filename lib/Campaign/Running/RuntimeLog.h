#pragma once

#include "Support/Files.h"

#include <set>

namespace guimut {

/// What the runtime said of one mutant, in one run or several.
struct MutantFacts {
  bool reached = false;
  bool applied = false;
  bool exercised = false;
  /// The first reason of each kind.
  std::optional<std::string> refusal;
  std::optional<std::string> failure;

  void add(const MutantFacts &more);
  bool appliedNowhere() const { return refusal && !applied; }
};

struct RuntimeLog {
  /// The keys of the sites that ran.
  std::set<std::string> sites;
  MutantFacts facts;
};

/// Reads what all processes of a run wrote (see Runtime/Log.h). `mutant` is the id that was on.
RuntimeLog readRuntimeLog(const fs::path &folder, const std::string &mutant);

} // namespace guimut
