#pragma once

#include "Analysis/Analysis.h"
#include "Campaign/Observer.h"
#include "Campaign/Running/Worker.h"
#include "Campaign/Suite.h"

#include <atomic>
#include <mutex>

namespace guimut {

/// What the judgements of all mutants share within one process. Safe between threads.
class Court {
public:
  Court(const Layout &layout, const CampaignPlan &plan, const Workspace &shared, Observer &observer)
      : layout(layout), plan(plan), shared(shared), observer(observer) {}

  /// Read when it is first needed.
  llvm::Expected<const Baseline &> baseline();

  double timeoutFor(const Test &test) const;
  /// Its cases do not depend on each other, so a run may stop at the first that fails.
  bool hasLooseCases(const Test &test) const;

  /// Puts first the tests that have killed mutants near this one, and otherwise the quickest. Cases
  /// that have done so are tried ahead of the programs that hold them.
  std::vector<const Test *> likeliestFirst(std::vector<const Test *> tests, const Suite &suite,
                                           const Mutant &mutant);
  void noteKill(const Test &killer, const Mutant &mutant);

  /// Keeps the run's traces and pictures for reports, as far as max-kept-size allows.
  llvm::Error keep(const std::string &id, const TestRun &run, const Traces &traces,
                   llvm::ArrayRef<Mismatch> mismatches);

  const Layout &layout;
  const CampaignPlan &plan;
  /// Holds the build that all mutants share.
  const Workspace &shared;
  Observer &observer;
  std::atomic<bool> foundFlakyTest = false;

private:
  std::mutex mutex;
  std::optional<Baseline> loadedBaseline;
  /// Kills by test, for a site's key, a widget, a file, and "" for all.
  std::map<std::string, std::map<const Test *, unsigned>> kills;
  std::optional<uint64_t> keptSize;
  bool warnedOfKeptSize = false;
};

} // namespace guimut
