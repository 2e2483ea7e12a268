#pragma once

#include "Config/Settings.h"
#include "Model/PlannedMutant.h"
#include "Suite/Suite.h"

namespace guimut {

/// The savings that a campaign makes. With none, each mutant runs alone against all tests that
/// reach it, and its state is captured.
struct Strategy {
  /// Record the tests' coverage first, and run none that a mutant cannot change.
  bool usesCoverage = false;
  bool bundles = false;
  /// Capture no state for a mutant that has passed in bundles.
  bool defersState = false;
};

/// The name of the test that killed a mutant in an earlier version of the project, by its id.
using FormerKillers = std::map<std::string, std::string>;

/// That test, if it can be run and reaches the mutant. Otherwise null.
const Test *formerKillerOf(const PlannedMutant &planned, const FormerKillers &killers,
                           const Suite &suite);

/// A campaign makes all savings if it would take minutes without, unless the settings say
/// otherwise.
Strategy chooseStrategy(const Settings &settings, const Suite &suite,
                        llvm::ArrayRef<PlannedMutant> mutants, const FormerKillers &killers = {});

} // namespace guimut
