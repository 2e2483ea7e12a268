// The scheduler decides what runs when: the order of the mutants, their bundles, and where the
// budget ends. It also keeps what one mutant's evaluation teaches the others, above all that a test
// is flaky. It then withdraws every verdict that rests on that test.
//
// Like the rules it has no thread, clock or file. Any number of callers each take a Task, and ask
// for its next instruction until there is none. The order in which they do so changes no verdict.
// Calls must not overlap, but carrying out a request needs no lock.
#pragma once

#include "Evaluate/Decide.h"
#include "Evaluate/KillHistory.h"

namespace guimut {

/// The work on one bundle, which is mostly one mutant.
class Task {
public:
  /// Takes the answer to the request that the scheduler gave last, and the time that it took.
  void answer(Answer answer, double seconds) {
    history.push_back(std::move(answer));
    secondsOnMutant += bundleEvaluation ? 0 : seconds;
  }

private:
  friend class Scheduler;

  /// The mutants that are still without a verdict. The last is being evaluated.
  Bundle remaining;
  /// At most one of these two is under way, and the history is that one's.
  std::optional<BundleEvaluation> bundleEvaluation;
  std::optional<MutantEvaluation> evaluation;
  /// The suite with which it began. The bundle's results are of that suite too.
  std::shared_ptr<const Suite> suite;
  std::map<const PlannedMutant *, BundleResult> bundleResults;
  History history;
  double secondsOnMutant = 0;
};

class Scheduler {
public:
  /// A verdict that holds as things stand.
  struct Judged {
    const PlannedMutant *planned;
    Judgement judgement;
    /// The suite that it was reached with.
    std::shared_ptr<const Suite> suite;
    /// Keeps alive what the judgement points to.
    History history;
  };
  /// A test that is left out from now on.
  struct FoundFlaky {
    TestFailure failure;
    History history;
  };
  struct Finished {};
  using Instruction = std::variant<Request, Judged, FoundFlaky, Finished>;

  /// `executors` is how many tasks will be worked on at a time.
  Scheduler(Suite suite, const Policy &policy, size_t executors);

  /// Adds a mutant that needs a verdict.
  void add(const PlannedMutant &planned) { waiting.push_back(&planned); }
  /// Adds one that has a verdict, in case that must be withdrawn. `killer` is as in Judgement.
  void addJudged(const PlannedMutant &planned, const Test *killer);
  void addRechecked(const Test &test) { rechecked.insert(&test); }

  struct Round {
    size_t mutants = 0, tasks = 0;
  };
  /// Makes tasks of the mutants that need a verdict, those whose verdict was withdrawn included.
  /// Call it again when all tasks have finished, until there are none.
  Round startRound();

  /// Gives nothing if the round has no task left, or the budget is spent.
  std::optional<Task> takeTask(double secondsSpent);
  Instruction next(Task &task);

  const Suite &suite() const { return *current; }
  bool ranOutOfBudget() const { return outOfBudget; }

private:
  /// What a verdict rests on.
  struct Basis {
    const Test *killer;
    std::shared_ptr<const Suite> suite;
  };

  bool stillHolds(const PlannedMutant &planned, const Basis &basis) const;
  void beginBundle(Task &task, const Bundle &bundle) const;
  void beginEvaluation(Task &task) const;
  std::optional<Instruction> continueEvaluation(Task &task);

  const Policy &policy;
  const size_t executors;
  std::shared_ptr<const Suite> current;
  KillHistory kills;
  std::set<const Test *> rechecked;

  Bundle waiting;
  std::deque<Bundle> queue;
  std::map<const PlannedMutant *, Basis> judged;
  bool outOfBudget = false;
};

} // namespace guimut
