#pragma once

#include "Campaign/Running/RuntimeLog.h"
#include "Model/Results.h"

namespace guimut {

/// What the runs of one mutant showed.
struct Evidence {
  MutantFacts facts;
  /// The baseline says that the tests that were run reach the site.
  bool mustBeReached = true;
  /// How a test failed twice, if one did.
  KilledBy failure = KilledBy::Nothing;
  State state = State::Unknown;
  std::string whyStateIsUnknown;
  bool stateKills = false;
  bool repeatsListener = false;
};

/// It adds a second call of a listener, which may well change nothing.
bool mayBeEquivalent(const Mutant &mutant);

/// If not, the run that gave these facts was the original's in all but name.
bool changedSomething(const Mutant &mutant, const MutantFacts &facts);

/// Sets the outcome's verdict, killer kind, state and reason by the table in docs/verdicts.md.
void decideVerdict(const Evidence &evidence, Outcome &outcome);

} // namespace guimut
