#include "Evaluate/Verdict.h"

namespace guimut {

bool tookEffect(bool needsExercise, const MutantFacts &facts) {
  return (facts.applied || (facts.begun && !facts.refusal)) && (!needsExercise || facts.exercised);
}

bool changedSomething(const Mutant &mutant, const MutantFacts &facts) {
  const Subject subject = mutant.site->subject;
  return facts.exercised ||
         (facts.applied && (subject == Subject::Widget || subject == Subject::Item));
}

void decideVerdict(const Evidence &evidence, Outcome &outcome) {
  const MutantFacts &facts = evidence.facts;
  auto give = [&](Verdict verdict, std::string reason = "", KilledBy by = KilledBy::Nothing) {
    outcome.verdict = verdict;
    outcome.reason = std::move(reason);
    outcome.killedBy = by;
  };
  outcome.state = evidence.state;
  const bool killed = evidence.failure != KilledBy::Nothing;
  const bool failed = killed || evidence.failedWithoutEffect || evidence.endedInEffect;

  if (!facts.reached && !facts.failure && !evidence.mustBeReached && !failed)
    give(Verdict::NotCovered);
  else if (facts.appliedNowhere())
    give(Verdict::Invalid, *facts.refusal);
  else if (facts.failure)
    give(Verdict::Error, *facts.failure);
  else if (!facts.reached && !failed && facts.anySiteRan && !facts.siteRan)
    // As for a delegate that is made at the next frame, if the test lasts that long.
    give(Verdict::NotExercised, "the tests reach its site in some runs only");
  else if (!facts.reached)
    give(Verdict::Error, failed ? "a test failed before the mutant was live"
                                : "the tests reached the site on the original, but the mutant was "
                                  "never live; they may run other binaries, or drop GUIMUT_MUTANT");
  else if (killed)
    give(Verdict::Killed, "", evidence.failure);
  else if (evidence.endedInEffect || (facts.endedInEffect && !facts.applied))
    give(Verdict::Invalid, "the program ends or hangs inside guimut's effect");
  else if (failed && !facts.applied)
    give(Verdict::Invalid, "a test fails before the effect applies");
  else if (!tookEffect(evidence.needsExercise, facts) ||
           (evidence.state != State::Differs && !evidence.expectsDifference && !facts.exercised))
    give(Verdict::NotExercised);
  else if (evidence.stateIsDeferred)
    give(Verdict::Survived,
         facts.exercised ? "" : "the change is made off screen, and no test notices");
  else if (evidence.state == State::Differs && evidence.stateKills)
    give(Verdict::Killed, "", KilledBy::State);
  else if (evidence.state == State::Unknown)
    give(Verdict::Survived, "no state was captured: " + evidence.whyStateIsUnknown);
  else
    give(evidence.state == State::Same && evidence.canBeEquivalent ? Verdict::Equivalent
                                                                   : Verdict::Survived);
}

} // namespace guimut
