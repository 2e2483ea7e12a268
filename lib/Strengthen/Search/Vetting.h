#pragma once

#include "Strengthen/Search/Scenarios.h"

namespace guimut {

/// Rules out the candidates that differ on another desktop or under a harmless mutant. The proof
/// would find them too, but each of its rounds takes a build.
class Vetting {
public:
  Vetting(llvm::ArrayRef<const Mutant *> harmless, const TestIndex &index,
          const Scenarios &scenarios, Candidates &candidates, llvm::ArrayRef<OtherDesktop> desktops,
          JobRunner &runner)
      : harmless(harmless), index(index), scenarios(scenarios), candidates(candidates),
        desktops(desktops), runner(runner) {}

  /// Goes on until all the checks that would be chosen hold.
  llvm::Error vetChosen();

private:
  using Mutants = std::vector<const Mutant *>;

  /// Harmless mutants that have run together.
  struct Group {
    Mutants mutants;
    std::set<Candidates::Key> failing;
    /// The run ended early, so any check may fail.
    bool breaksAll;
  };

  /// Those of the scenario's groups that have not run, and the parts of those that break a check.
  void addHarmlessRuns(Scenario &scenario, llvm::ArrayRef<Check *> chosen, std::vector<Job> &jobs);

  llvm::ArrayRef<const Mutant *> harmless;
  const TestIndex &index;
  const Scenarios &scenarios;
  Candidates &candidates;
  llvm::ArrayRef<OtherDesktop> desktops;
  JobRunner &runner;
  std::map<const Scenario *, std::vector<Group>> groups;
};

/// Groups of at most `most` mutants of one operator.
std::vector<std::vector<const Mutant *>> groupByOperator(llvm::ArrayRef<const Mutant *> mutants,
                                                         size_t most);

} // namespace guimut
