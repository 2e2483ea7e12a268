// Runs the tests with Inspector.qml between their statements, on the original and on the mutants. A
// question whose answer differs is a candidate for a check.
//
// A run finds its request in the JSON file that GUIMUT_PROBE_TRIAL names: `settle`, the `types` to
// look for, perhaps a `trial` with its `place` and `inputs`, and perhaps the `questions` of each
// place. Without those it finds its own. For each place that it comes to it writes a line of JSON,
// with the `place`, the `answers`, the `offers` and the `passwords` in sight.
#pragma once

#include "Strengthen/ScriptTests.h"
#include "Toolkits/quick/Assertions/Checks.h"

#include <deque>

namespace guimut::quick {

class CheckSearch {
public:
  CheckSearch(const StrengthenInput &input, llvm::ArrayRef<CheckPlace> places,
              llvm::ArrayRef<OtherDesktop> desktops, const Literals &literals);

  llvm::Error run();

  std::deque<QmlCheck> checks;
  /// The most that was found for a mutant, apart from its checks.
  std::map<const Mutant *, Hindrance> hindrances;
  /// What a trial that reaches the mutant would touch.
  std::map<const Mutant *, std::string> harms;
  /// What each test program does to the machine as it is.
  std::map<std::string, Footprint> footprints;
  SecretValues secrets;

private:
  using Done = std::function<void(const QmlAnswers &, RunResult &)>;

  void addTests();
  void addTrials();
  /// Each takes the scenarios from that number on.
  llvm::Error runOnOriginal(size_t first);
  llvm::Error runOnMissed(size_t first);
  llvm::Error vet(size_t first);
  llvm::Error writeRequest(const QmlScenario &scenario) const;
  fs::path requestOf(const QmlScenario &scenario) const;
  Job jobOf(QmlScenario &scenario, Done done);
  QmlAnswers read(const RunResult &run, QmlScenario &scenario);
  void compare(const QmlScenario &scenario, const Mutant &mutant, const QmlAnswers &answers);
  void note(const Mutant &mutant, Hindrance hindrance);
  std::vector<const Mutant *> withoutKill() const;

  const StrengthenInput &input;
  llvm::ArrayRef<CheckPlace> places;
  llvm::ArrayRef<OtherDesktop> desktops;
  const Literals &literals;
  std::set<std::string> types;
  std::deque<QmlScenario> scenarios;
  std::map<std::pair<const QmlScenario *, QmlQuestion>, QmlCheck *> known;
};

/// The harmless mutants that any of the scenarios meets, as they may run together.
std::vector<std::vector<const Mutant *>> harmlessGroups(const Aims &aims,
                                                        llvm::ArrayRef<const Scenario *> scenarios);

} // namespace guimut::quick
