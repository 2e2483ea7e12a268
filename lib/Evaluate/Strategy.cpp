#include "Evaluate/Strategy.h"

namespace guimut {

const Test *formerKillerOf(const PlannedMutant &planned, const FormerKillers &killers,
                           const Suite &suite) {
  const auto name = killers.find(planned.mutant.id);
  const Test *test = name == killers.end() ? nullptr : suite.find(name->second);
  return test && suite.isUsable(*test) && test->reaches(planned.mutant.site->key) ? test : nullptr;
}

static bool isLarge(const Suite &suite, llvm::ArrayRef<PlannedMutant> mutants,
                    const FormerKillers &killers) {
  constexpr double mostSecondsOfSmall = 300;
  double seconds = 0;
  for (const PlannedMutant &planned : mutants)
    if (planned.selected && !planned.ownBuild && planned.mutant.site->hasToolkit()) {
      const Test *killer = formerKillerOf(planned, killers, suite);
      for (const Test *test : killer ? TestList{killer} : suite.testsFor(planned.siteToReach()))
        seconds += test->seconds;
    }
  return seconds > mostSecondsOfSmall;
}

Strategy chooseStrategy(const Settings &settings, const Suite &suite,
                        llvm::ArrayRef<PlannedMutant> mutants, const FormerKillers &killers) {
  if (!settings.only.empty())
    return {};
  const bool large = isLarge(suite, mutants, killers);
  // Where the state is the oracle, few mutants survive.
  const bool bundles = settings.bundle.value_or(large && settings.oracle != Oracle::State);
  return {.usesCoverage = large || bundles, .bundles = bundles, .defersState = large && bundles};
}

} // namespace guimut
