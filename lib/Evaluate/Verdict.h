#pragma once

#include "Execute/RuntimeLog.h"
#include "Model/Results.h"

namespace guimut {

/// What the runs of one mutant showed.
struct Evidence {
  MutantFacts facts;
  /// The baseline says that the tests that were run reach the site.
  bool mustBeReached = true;
  /// How a test failed twice, with the original passing in between, if one did.
  KilledBy failure = KilledBy::Nothing;
  /// A test failed so too, but in runs in which the mutant had not taken effect.
  bool failedWithoutEffect = false;
  /// A test failed so too, but because the program ended or hung inside guimut's effect.
  bool endedInEffect = false;
  /// Until it is exercised, the effect changes nothing.
  bool needsExercise = false;
  State state = State::Unknown;
  std::string whyStateIsUnknown;
  /// The state was not captured, to save time; and the coverage says that it would differ.
  bool stateIsDeferred = false, expectsDifference = false;
  bool stateKills = false;
  /// As its operator and the scan say.
  bool canBeEquivalent = false;
};

inline bool isListener(const Mutant &mutant) { return mutant.site->subject == Subject::Listener; }

inline bool needsExercise(const Mutant &mutant) {
  return isListener(mutant) || mutant.site->subject == Subject::Update;
}

/// Whether a failure of the run that gave these facts can be the mutant's doing.
bool tookEffect(bool needsExercise, const MutantFacts &facts);

/// If not, the run that gave these facts was the original's in all but name.
bool changedSomething(const Mutant &mutant, const MutantFacts &facts);

/// Sets the outcome's verdict, killer kind, state and reason by the table in docs/verdicts.md.
void decideVerdict(const Evidence &evidence, Outcome &outcome);

} // namespace guimut
