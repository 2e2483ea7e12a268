// A persistent effect keeps one change in force on one of the program's objects, for as long as
// that object lives. It starts after the full expression at its site, because the call that places
// a widget would undo anything done earlier. From then on the toolkit's subclass runs a check
// whenever the toolkit or the program may have undone the change. A check calls enforce, which
// applies the change again, looks whether it holds, and returns a CheckResult.
//
// This class alone turns those results into the log's facts, so they mean the same in every
// toolkit: `applied` is logged before the program gets control back, and `exercised` only once a
// user could have met the change. All of an effect's work runs under its running mark, and never
// re-enters itself through the events that it causes. When to check, and when to delete the effect,
// is left to each toolkit's ObjectEffect.
#ifndef GUIMUT_RUNTIME_PERSISTENT_EFFECT_H
#define GUIMUT_RUNTIME_PERSISTENT_EFFECT_H

#include "RunningMark.h"

#include <time.h>

namespace guimut {

/// What an effect finds when it has done what it can.
struct CheckResult {
  /// The effect has looked, and the change is in force.
  static CheckResult holds() { return CheckResult{true, false, nullptr}; }
  /// A test can see a part of the change, and a later check decides.
  static CheckResult begun() { return CheckResult{false, true, nullptr}; }
  /// There is nothing to do or to tell at this moment.
  static CheckResult waits() { return CheckResult{false, false, nullptr}; }
  /// The change cannot hold as things are. A later check may find otherwise.
  static CheckResult refused(const char *reason) { return CheckResult{false, false, reason}; }

  bool isHeld;
  bool hasBegun;
  const char *refusal;
};

enum class Moment {
  /// The toolkit may be in the middle of constructing, placing or laying out the object, so its
  /// geometry may not be final.
  Changing,
  /// The toolkit has finished the work that it had begun.
  Settled
};

inline bool runsBundle() {
  const char *list = getenv(runtime::mutantVariable);
  return list && strchr(list, runtime::idSeparator);
}

/// `Object` is the base class of the toolkit's objects.
template <class Object> class PersistentEffect {
public:
  PersistentEffect() = default;
  PersistentEffect(const PersistentEffect &) = delete;
  PersistentEffect &operator=(const PersistentEffect &) = delete;
  virtual ~PersistentEffect() = default;

  /// How many objects one mutant may change at once. A subclass hides this with a limit where a
  /// site in a long loop would stall the program.
  static size_t mostAtOnce() { return static_cast<size_t>(-1); }

protected:
  /// Makes the change hold, or hold again, and looks whether it does. It is called often, and must
  /// change nothing when the change already holds.
  virtual CheckResult enforce(Moment moment) = 0;

  /// Whether the user would see the object now, were it not for the effect.
  virtual bool wouldBeSeen() const = 0;

  /// Whether a change that holds at this moment has been put to the test.
  virtual bool isExercised(Moment moment) const {
    return moment == Moment::Settled && wouldBeSeen();
  }

  virtual void logApplied() { mutation.applied(); }

  /// Enforces the change and logs the result. Call it within a step.
  void check(Moment moment) {
    const CheckResult result = enforce(moment);
    isHeld = result.isHeld;
    if (result.refusal)
      mutation.refused(result.refusal);
    if (result.hasBegun)
      mutation.begun();
    if (isHeld)
      logApplied();
    logIfExercised(moment);
  }

  void logIfExercised(Moment moment) const {
    if (subject && isHeld && isExercised(moment))
      mutation.exercised();
  }

  bool isInStep() const { return isBusy; }
  bool canRunStep() const { return subject && !isBusy && !hasStopped; }

  /// Runs a piece of the effect's work, unless the subject is gone or the effect itself led here.
  template <class Step> void runStep(const Step &step) {
    if (!canRunStep())
      return;
    isBusy = true;
    const clock_t began = isInBundle ? clock() : 0;
    running.begin(mutation);
    step();
    running.end();
    if (isInBundle)
      countTime(began);
    isBusy = false;
  }

  /// Within a step, runs what the program would have run by itself. A crash there is its own.
  template <class Work> void onBehalfOfProgram(const Work &work) {
    running.end();
    work();
    running.begin(mutation);
  }

  Mutation mutation;
  /// The object that is changed. Null once it has been deleted.
  Object *subject = nullptr;

private:
  /// Two effects may undo each other's work without end, as when both want the same free spot. So
  /// one that takes long in a bundle stops, and guimut gives its mutant other company.
  void countTime(clock_t began) {
    const clock_t now = clock();
    timeInSteps += now - began;
    hasStopped = timeInSteps > CLOCKS_PER_SEC / 4 + now / 50;
    if (hasStopped)
      mutation.failed("its effect takes too long in this bundle");
  }

  const bool isInBundle = runsBundle();
  clock_t timeInSteps = 0;
  bool hasStopped = false;
  RunningMark running;
  bool isBusy = false;
  bool isHeld = false;
};

} // namespace guimut

#endif
