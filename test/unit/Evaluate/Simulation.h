#pragma once

#include "ScriptedExecutor.h"

#include "Evaluate/Scheduler.h"

#include <gmock/gmock.h>

namespace guimut {

/// Runs the real scheduler and rules against a scripted executor, on one thread.
struct Simulation {
  /// An id such as "REL-a" gives the operator and the site's key, which also names its widget.
  PlannedMutant &addMutant(const std::string &id, bool isRepeatable = false);

  /// With several executors, the seed decides whose turn it is at each step. For the budget, each
  /// run takes a second.
  void run(size_t executors = 1, unsigned seed = 0);

  /// As in "killed test app::first" or "survived".
  std::string verdictOf(const std::string &id) const;

  /// As `cover` describes it.
  Coverage recordCoverage() const;

  Settings settings;
  Strategy strategy;
  /// Left to itself, each test shows the widget or fires the event of each site that it reaches.
  std::function<void(const guimut::Test &, CoverageLog &)> cover = [](auto &, auto &) {};
  std::vector<Test> tests;
  std::vector<PlannedMutant> mutants;
  ScriptedExecutor executor;

  std::map<std::string, Outcome> outcomes;
  std::map<std::string, std::string> logs;
  /// The reason for each test that was found flaky.
  std::map<std::string, std::string> flaky;
  /// How many new mutants each round had.
  std::vector<size_t> rounds;
  /// The scheduler's estimate at the end of each task.
  std::vector<double> secondsLeft;
  bool ranOutOfBudget = false;

private:
  /// Gives whether the task goes on.
  bool takeStep(Scheduler &scheduler, Task &task);
};

} // namespace guimut
