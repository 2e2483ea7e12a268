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

/// A campaign makes all savings if it would take minutes without, unless the settings say
/// otherwise.
Strategy chooseStrategy(const Settings &settings, const Suite &suite,
                        llvm::ArrayRef<PlannedMutant> mutants);

} // namespace guimut
