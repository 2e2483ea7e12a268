#include "Campaign/Since/GateSavings.h"

#include "Registry.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

void spareCostlyMutants(CampaignPlan &plan, const AffectedMutants &affected, const Suite &suite,
                        Observer &observer) {
  // Quick tests on a busy machine must not make a small project look costly.
  constexpr double mostSeconds = 300, mostSecondsOfSlow = 30, secondsOfSlowMutant = 2;
  std::vector<PlannedMutant *> spared;
  double seconds = 0;
  for (PlannedMutant &planned : plan.mutants)
    if (planned.selected && affected.dispensable.contains(planned.mutant.id)) {
      spared.push_back(&planned);
      const TestList tests = suite.testsFor(planned.siteToReach());
      for (const Test *test : tests)
        seconds += test->seconds;
      for (const Test *program : suite.quickProgramsOf(tests))
        seconds += program->mayBeOrdered ? program->seconds : 0;
    }
  if (seconds <= (seconds > secondsOfSlowMutant * spared.size() ? mostSecondsOfSlow : mostSeconds))
    return;
  for (PlannedMutant *planned : spared)
    planned->selected = false;
  observer.stage("Leaving out " + counted(spared.size(), "mutant") +
                 " that cannot fail the gate, being accepted or harmless; to run all, give "
                 "--no-fail-on-new");
}

static bool hasLongSuite(const CampaignPlan &plan, llvm::ArrayRef<Test> earlier) {
  constexpr size_t mostMutantsOfSmall = 1000;
  constexpr double mostSecondsOfSmall = 10;
  double seconds = 0;
  for (const Test &test : earlier)
    seconds += test.isCase() ? 0 : test.seconds;
  return earlier.empty() ? plan.mutants.size() > mostMutantsOfSmall : seconds > mostSecondsOfSmall;
}

void shortenBaseline(CampaignPlan &plan, const AffectedMutants &affected,
                     llvm::ArrayRef<Test> earlier, Observer &observer) {
  Settings &settings = plan.settings;
  auto isNeeded = [&](const PlannedMutant &planned) {
    return planned.selected && !affected.dispensable.contains(planned.mutant.id);
  };
  // Whoever asks for more runs than usual has flaky tests to find.
  if (settings.failOnNew != true || settings.since.empty() || settings.oracle == Oracle::State ||
      settings.matrix == true || !settings.only.empty() || settings.shard.count > 1 ||
      settings.baselineRuns > Settings().baselineRuns || !hasLongSuite(plan, earlier) ||
      (!settings.noState && llvm::any_of(plan.mutants, [&](const PlannedMutant &planned) {
        return (settings.minScore ? planned.selected : isNeeded(planned)) &&
               canBeEquivalent(planned.mutant);
      })))
    return;
  if (!settings.noState)
    observer.stage("No verdict needs the state of the GUI, so it is not recorded");
  settings.noState = true;
  settings.baselineRuns = 1;
  plan.untriedCases = affected.unaffectedCases;
}

} // namespace guimut
