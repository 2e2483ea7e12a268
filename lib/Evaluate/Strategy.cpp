#include "Evaluate/Strategy.h"

namespace guimut {

static bool isLarge(const Suite &suite, llvm::ArrayRef<PlannedMutant> mutants) {
  constexpr double mostSecondsOfSmall = 300;
  double seconds = 0;
  for (const PlannedMutant &planned : mutants)
    if (planned.selected && !planned.ownBuild && planned.mutant.site->hasToolkit())
      for (const Test *test : suite.testsFor(planned.siteToReach()))
        seconds += test->seconds;
  return seconds > mostSecondsOfSmall;
}

Strategy chooseStrategy(const Settings &settings, const Suite &suite,
                        llvm::ArrayRef<PlannedMutant> mutants) {
  if (!settings.only.empty())
    return {};
  const bool large = isLarge(suite, mutants);
  // Where the state is the oracle, few mutants survive.
  const bool bundles = settings.bundle.value_or(large && settings.oracle != Oracle::State);
  return {.usesCoverage = large || bundles, .bundles = bundles, .defersState = large && bundles};
}

} // namespace guimut
