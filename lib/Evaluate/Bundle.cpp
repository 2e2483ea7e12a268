#include "Evaluate/Bundle.h"

#include "Evaluate/Verdict.h"
#include "Registry.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"

namespace guimut {
namespace {

/// A changed expression is usually killed, and tends to hide the next.
bool canShare(const PlannedMutant &planned) {
  return !planned.ownBuild && planned.mutant.site->subject != Subject::Expression;
}

std::string widgetOf(const PlannedMutant &planned) {
  const Site &site = *planned.mutant.site;
  // A form and its class have one stem, and say `ok` and `ui->ok`.
  const llvm::StringRef name = site.widget;
  return llvm::sys::path::stem(site.location.file).str() + " " +
         name.substr(name.find_last_of(".>") + 1).str();
}

/// A program that exits inside an effect may seem to pass, but has not tested the other mutants.
bool wentWrong(const RunResult &run) {
  return run.failed() || llvm::any_of(run.log.mutants, [](const auto &mutant) {
           return mutant.second.endedInEffect;
         });
}

} // namespace

std::vector<Bundle> makeBundles(llvm::ArrayRef<const PlannedMutant *> mutants, size_t executors) {
  constexpr size_t largest = 64;
  Bundle sharing, single;
  for (const PlannedMutant *planned : mutants)
    (canShare(*planned) ? sharing : single).push_back(planned);
  std::map<std::string, Bundle> byWidget;
  size_t count = llvm::alignTo(llvm::divideCeil(sharing.size(), largest), executors);
  for (const PlannedMutant *planned : sharing)
    byWidget[widgetOf(*planned)].push_back(planned);
  for (const auto &[widget, ofWidget] : byWidget)
    count = std::max(count, ofWidget.size());
  // Dealt out in turn, a widget's mutants cannot meet.
  std::vector<Bundle> bundles(std::min(count, sharing.size()));
  size_t dealt = 0;
  for (const auto &[widget, ofWidget] : byWidget)
    for (const PlannedMutant *planned : ofWidget)
      bundles[dealt++ % bundles.size()].push_back(planned);
  for (const PlannedMutant *planned : single)
    bundles.push_back({planned});
  return bundles;
}

BundleEvaluation::BundleEvaluation(const Bundle &bundle, const Suite &suite, const Policy &policy)
    : policy(policy) {
  std::map<std::tuple<bool, double, const Test *>, SharedTest> ordered;
  auto entryOf = [&](const Test *test) -> SharedTest & {
    return ordered
        .try_emplace({!test->isCase(), test->seconds, test},
                     SharedTest{test, suite.hasIndependentCases(*test)})
        .first->second;
  };
  for (const PlannedMutant *planned : bundle) {
    const TestList own = suite.testsFor(planned->siteToReach());
    const TestList parts = suite.partsOf(own, planned->mutant.site->key);
    const TestList programs = suite.quickProgramsOf(own);
    for (const Test *test : llvm::concat<const Test *const>(own, parts, programs))
      if (Bundle &present = entryOf(test).mutants; !llvm::is_contained(present, planned))
        present.push_back(planned);
    for (const Test *test : parts)
      entryOf(test).smallestFor.push_back(planned);
  }
  llvm::append_range(tests, llvm::make_second_range(ordered));
}

const RunResult &BundleEvaluation::run(HistoryReader &reader, const SharedTest &shared,
                                       llvm::ArrayRef<const PlannedMutant *> mutants) const {
  RunRequest request = {.test = shared.test,
                        .timeout = policy.timeoutFor(*shared.test),
                        .stopAtFailure = shared.stopsAtFailure};
  for (const PlannedMutant *planned : mutants)
    request.mutants.push_back(&planned->mutant);
  return reader.ask(std::move(request));
}

/// The first mutant with which the test fails, together with those before it. A wrong guess costs
/// only time, since the suspect is then evaluated by itself.
const PlannedMutant *
BundleEvaluation::findSuspect(HistoryReader &reader, const SharedTest &shared,
                              llvm::ArrayRef<const PlannedMutant *> failing) const {
  size_t passes = 0, fails = failing.size();
  while (fails - passes > 1) {
    const size_t middle = (passes + fails) / 2;
    (wentWrong(run(reader, shared, failing.take_front(middle))) ? fails : passes) = middle;
  }
  return failing[passes];
}

/// Another mutant may be why an effect did not apply, and `equivalent` must come from a run alone.
bool BundleEvaluation::mayRestOnBundle(const Mutant &mutant, const MutantFacts &facts) const {
  const bool mayBeEquivalent =
      facts.exercised && canBeEquivalent(mutant) && !policy.settings.noState;
  return facts.reached && !facts.failure && !facts.appliedNowhere() && !mayBeEquivalent;
}

std::variant<Request, BundleConclusion> BundleEvaluation::decide(const History &history) const {
  HistoryReader reader(history);
  BundleConclusion conclusion;
  llvm::SmallPtrSet<const PlannedMutant *, 16> takenOut;
  std::vector<std::pair<const SharedTest *, const RunResult *>> passingRuns;
  for (const SharedTest &shared : tests) {
    Bundle present = shared.mutants;
    std::erase_if(present,
                  [&](const PlannedMutant *planned) { return takenOut.contains(planned); });
    while (!present.empty()) {
      if (const RunResult &result = run(reader, shared, present); !wentWrong(result)) {
        passingRuns.emplace_back(&shared, &result);
        break;
      }
      const PlannedMutant *suspect = findSuspect(reader, shared, present);
      conclusion.suspects.emplace_back(suspect, shared.test);
      takenOut.insert(suspect);
      std::erase(present, suspect);
    }
    if (reader.next())
      return *reader.next();
  }

  for (const auto &[shared, result] : passingRuns)
    for (const PlannedMutant *planned : shared->mutants) {
      const MutantFacts facts = result->log.factsOf(planned->mutant.id);
      BundleResult &known = conclusion.passed[planned];
      known.facts.add(facts);
      if (llvm::is_contained(shared->smallestFor, planned) &&
          changedSomething(planned->mutant, facts))
        known.changed.push_back(shared->test);
    }
  std::erase_if(conclusion.passed, [&](const auto &entry) {
    return takenOut.contains(entry.first) ||
           !mayRestOnBundle(entry.first->mutant, entry.second.facts);
  });
  return conclusion;
}

} // namespace guimut
