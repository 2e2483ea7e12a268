#pragma once

#include "Strengthen/Search/Vetting.h"

namespace guimut {

/// The mutants that checks are to kill, and those that they must leave alive.
struct Aims {
  std::vector<const Mutant *> missed, harmless;
};

/// Runs the missed mutants in the scenarios that are likely to show them, until each has a
/// candidate that holds on other desktops and under harmless mutants, or none is left to try.
class Search {
public:
  Search(const Aims &aims, const TestIndex &index, Scenarios &scenarios, Candidates &candidates,
         llvm::ArrayRef<OtherDesktop> desktops, JobRunner &runner)
      : aims(aims), index(index), scenarios(scenarios), candidates(candidates), runner(runner),
        vetting(aims.harmless, index, scenarios, candidates, desktops, runner) {}

  /// `mayTry` if actions that no test takes may be tried.
  llvm::Error run(const Suite &suite, bool mayTry);

private:
  using Mutants = std::vector<const Mutant *>;

  Mutants withoutKill(bool listeners) const;
  /// Those whose checks would all continue a test that another has continued.
  Mutants withoutRoom() const;
  std::vector<Scenario *> byCoverage(const SiteKeys &sites);
  /// Runs each mutant in the first scenario of `choices` that `fits` it and that it has not had.
  llvm::Error observe(const Mutants &mutants, llvm::ArrayRef<Scenario *> choices,
                      llvm::function_ref<bool(const Mutant &, const Scenario &)> fits);
  /// Tries a few mutants of each class, to learn which tests show it but have no hold of it.
  llvm::Error findBlindTests();
  /// Whether the scenario is worth a first run of a widget's mutant.
  bool mayShow(const Mutant &mutant, const Scenario &scenario) const;
  llvm::Error searchWidgets();
  /// Those in windows that only an input brings up.
  llvm::Error searchWidgetsAfterInputs();
  llvm::Error searchListeners(bool mayTry);
  /// Tries the test of one of a listener's mutants on the other, so that one test may do for both.
  llvm::Error mergeListenerTests();
  const Aims &aims;
  const TestIndex &index;
  Scenarios &scenarios;
  Candidates &candidates;
  JobRunner &runner;
  Vetting vetting;
  std::set<std::pair<const Mutant *, const Scenario *>> observed;
  /// By the class that they cannot see.
  std::map<std::string, std::set<const Scenario *>> blind;
};

} // namespace guimut
