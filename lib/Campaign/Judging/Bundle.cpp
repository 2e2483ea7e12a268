#include "Campaign/Judging/Bundle.h"

#include "Campaign/Judging/Verdict.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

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
  return fs::path(site.location.file).stem().native() + " " +
         name.substr(name.find_last_of(".>") + 1).str();
}

/// A program that exits inside an effect may seem to pass, but has not tested the other mutants.
bool wentWrong(const TestRun &run) {
  return run.failed() || llvm::any_of(run.log.mutants, [](const auto &mutant) {
           return mutant.second.endedInEffect;
         });
}

class JointRun {
public:
  JointRun(Court &court, Worker &worker, const Bundle &bundle)
      : court(court), worker(worker), suite(court.layout, court.plan), standing(bundle) {}

  /// Cases come first, because a failure is quickest to pin on a mutant there.
  llvm::Error runTests() {
    std::set<std::tuple<bool, double, const Test *>> order;
    for (const PlannedMutant *planned : standing) {
      const std::vector<const Test *> tests = suite.testsFor(*planned),
                                      parts = suite.partsOf(tests, *planned);
      for (const Test *test : llvm::concat<const Test *const>(tests, parts)) {
        order.emplace(!test->isCase(), test->seconds, test);
        duties[{planned, test}] = llvm::is_contained(parts, test);
      }
      for (const Test *program : suite.quickProgramsOf(tests)) {
        order.emplace(true, program->seconds, program);
        duties[{planned, program}] = false;
      }
    }
    for (const auto &[isProgram, seconds, test] : order)
      if (llvm::Error failure = runUntilItPasses(*test))
        return failure;
    return llvm::Error::success();
  }

  std::map<const PlannedMutant *, Passage> conclude() {
    std::map<const PlannedMutant *, Passage> sound;
    for (const PlannedMutant *planned : standing) {
      const MutantFacts &facts = passages[planned].facts;
      // Another mutant may be why the effect could not apply, in any one of the tests.
      if (!facts.reached || facts.failure || facts.appliedNowhere())
        continue;
      if (facts.exercised && mayBeEquivalent(planned->mutant) && !court.plan.settings.noState)
        continue;
      sound.emplace(planned, passages[planned]);
    }
    return sound;
  }

private:
  llvm::Expected<TestRun> run(const Test &test, llvm::ArrayRef<const PlannedMutant *> mutants) {
    std::vector<std::string> ids;
    for (const PlannedMutant *planned : mutants)
      ids.push_back(planned->mutant.id);
    return worker.run({.test = test,
                       .workspace = court.shared,
                       .timeout = court.timeoutFor(test),
                       .mutants = ids,
                       .stopAtFailure = court.hasLooseCases(test)});
  }

  llvm::Error runUntilItPasses(const Test &test) {
    for (;;) {
      Bundle present;
      llvm::copy_if(standing, std::back_inserter(present), [&](const PlannedMutant *planned) {
        return duties.contains({planned, &test});
      });
      if (present.empty())
        return llvm::Error::success();
      llvm::Expected<TestRun> seen = run(test, present);
      if (!seen)
        return seen.takeError();
      if (!wentWrong(*seen)) {
        for (const PlannedMutant *planned : present)
          note(*planned, test, seen->log.factsOf(planned->mutant.id));
        return llvm::Error::success();
      }
      llvm::Expected<const PlannedMutant *> suspect = findSuspect(test, present);
      if (!suspect)
        return suspect.takeError();
      court.noteKill(test, (*suspect)->mutant);
      std::erase(standing, *suspect);
    }
  }

  /// The first mutant with which the test fails, in the company of those before it. A wrong guess
  /// costs only time, since the suspect is then judged alone.
  llvm::Expected<const PlannedMutant *> findSuspect(const Test &test,
                                                    llvm::ArrayRef<const PlannedMutant *> failing) {
    size_t passes = 0, fails = failing.size();
    while (fails - passes > 1) {
      const size_t middle = (passes + fails) / 2;
      llvm::Expected<TestRun> seen = run(test, failing.take_front(middle));
      if (!seen)
        return seen.takeError();
      (wentWrong(*seen) ? fails : passes) = middle;
    }
    return failing[passes];
  }

  void note(const PlannedMutant &planned, const Test &test, const MutantFacts &facts) {
    Passage &passage = passages[&planned];
    passage.facts.add(facts);
    if (duties.at({&planned, &test}) && changedSomething(planned.mutant, facts))
      passage.changed.push_back(&test);
  }

  Court &court;
  Worker &worker;
  const Suite suite;
  Bundle standing;
  /// The tests that each mutant must pass, and whether each is one of the smallest.
  std::map<std::pair<const PlannedMutant *, const Test *>, bool> duties;
  std::map<const PlannedMutant *, Passage> passages;
};

} // namespace

std::vector<Bundle> makeBundles(llvm::ArrayRef<const PlannedMutant *> mutants,
                                const CampaignPlan &plan) {
  constexpr size_t largest = 64;
  Bundle sharing, single;
  for (const PlannedMutant *planned : mutants)
    (plan.settings.bundle && canShare(*planned) ? sharing : single).push_back(planned);
  std::map<std::string, Bundle> byWidget;
  size_t count = llvm::alignTo(llvm::divideCeil(sharing.size(), largest), plan.jobs);
  for (const PlannedMutant *planned : sharing)
    byWidget[widgetOf(*planned)].push_back(planned);
  for (const auto &[widget, rivals] : byWidget)
    count = std::max(count, rivals.size());
  // Dealt out in turn, a widget's mutants cannot meet.
  std::vector<Bundle> bundles(std::min(count, sharing.size()));
  size_t dealt = 0;
  for (const auto &[widget, rivals] : byWidget)
    for (const PlannedMutant *planned : rivals)
      bundles[dealt++ % bundles.size()].push_back(planned);
  for (const PlannedMutant *planned : single)
    bundles.push_back({planned});
  return bundles;
}

llvm::Expected<std::map<const PlannedMutant *, Passage>> tryTogether(Court &court, Worker &worker,
                                                                     const Bundle &bundle) {
  if (bundle.size() < 2)
    return std::map<const PlannedMutant *, Passage>();
  JointRun joint(court, worker, bundle);
  if (llvm::Error failure = joint.runTests())
    return failure;
  return joint.conclude();
}

} // namespace guimut
