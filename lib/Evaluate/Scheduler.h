// The scheduler decides what runs when: the order of the mutants, which of them go into bundles,
// and where the budget ends. It also keeps what one mutant's evaluation teaches the others, above
// all that a test is flaky. It then withdraws every verdict that rests on that test.
//
// With bundles, a mutant goes through these rounds until it has a verdict:
//
//   trials    alone, on the cases that touch its widget, if they are likely to kill it
//   bundles   twice for each of its tests; and anew, in other company, if they showed nothing
//   alone     against all its tests
//
// Like the rules it has no thread, clock or file. Any number of callers each take a Task, and ask
// for its next instruction until there is none. The order in which they do so changes no verdict.
// Calls must not overlap, but carrying out a request needs no lock.
#pragma once

#include "Evaluate/Batches.h"
#include "Evaluate/Decide.h"
#include "Evaluate/KillHistory.h"

namespace guimut {

/// The work on one mutant; or on one bundle, and then on the mutants that it has finished with.
class Task {
public:
  /// Takes the answer to the request that the scheduler gave last, and the time that it took.
  void answer(Answer answer, double seconds) {
    history.push_back(std::move(answer));
    secondsOnMutant += bundleEvaluation ? 0 : seconds;
  }

private:
  friend class Scheduler;

  struct Step {
    const PlannedMutant *planned;
    /// It goes on to bundles if it passes its trials.
    bool isTrial = false;
    /// The one trial of a mutant that has made a bundle fail, or that has a former killer.
    const Test *suspectedKiller = nullptr;
    std::optional<BundleResult> bundled = {};
  };

  const BundleRound::Job *job = nullptr;
  /// The last is being evaluated.
  std::vector<Step> remaining;
  std::vector<KillOdds::Trial> trials;
  /// At most one of these two is under way, and the history is that one's.
  std::optional<BundleEvaluation> bundleEvaluation;
  std::optional<MutantEvaluation> evaluation;
  /// The suite with which that began.
  std::shared_ptr<const Suite> suite;
  History history;
  double secondsOnMutant = 0;
  double estimatedSeconds = 0;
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

  Scheduler(Suite suite, const Policy &policy);

  /// Adds a mutant that needs a verdict.
  void add(const PlannedMutant &planned) { waiting.push_back(&planned); }
  /// Adds one that has a verdict, in case that must be withdrawn. `killer` is as in Judgement.
  void addJudged(const PlannedMutant &planned, const Test *killer);
  void addRechecked(const Test &test) { rechecked.insert(&test); }

  struct Round {
    /// How many mutants have come to need a verdict. None if the round goes on with earlier ones.
    size_t mutants = 0;
    size_t tasks = 0;
  };
  /// Makes tasks for the mutants that need a verdict, those whose verdict was withdrawn included.
  /// Call it again when all tasks have finished, until there are none.
  Round startRound(double secondsSpent);

  /// Gives nothing if the round has no task left, or the budget is spent.
  std::optional<Task> takeTask(double secondsSpent);
  Instruction next(Task &task);

  const Suite &suite() const { return *current; }
  bool ranOutOfBudget() const { return outOfBudget; }
  /// With bundles: about how much test time the mutants that need a verdict will yet take. Unknown
  /// until the last batch has begun.
  std::optional<double> secondsLeft() const;

private:
  /// What a verdict rests on.
  struct Basis {
    const Test *killer;
    std::shared_ptr<const Suite> suite;
  };

  bool stillHolds(const PlannedMutant &planned, const Basis &basis) const;
  void withdrawVerdicts();
  bool canShare(const PlannedMutant &planned) const;
  double secondsAlone(const PlannedMutant &planned) const;
  Task &queueTask(double seconds);
  void queueBatch(Bundle batch);
  void queueBundles();
  void beginBundle(Task &task);
  void finishBundle(Task &task, const BundleConclusion &conclusion);
  void beginEvaluation(Task &task);
  std::optional<Instruction> continueEvaluation(Task &task);

  const Policy &policy;
  std::shared_ptr<const Suite> current;
  KillHistory kills;
  KillOdds odds;
  std::set<const Test *> rechecked;

  Bundle waiting;
  Batches batches;
  /// Those that wait for the next round of bundles, and how many each has been in.
  Bundle toBundle;
  std::map<const PlannedMutant *, unsigned> roundsInBundles;
  std::optional<BundleRound> bundleRound;
  unsigned bundleRounds = 0;
  std::deque<Task> queue;
  /// Estimates: for the tasks of this round that are unfinished, and for later rounds.
  double secondsInRound = 0, secondsLater = 0;
  std::map<const PlannedMutant *, Basis> judged;
  bool outOfBudget = false;
};

} // namespace guimut
