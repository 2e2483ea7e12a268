#pragma once

#include "Evaluate/Coverage.h"
#include "Evaluate/Strategy.h"
#include "Execute/Run.h"
#include "Support/OutputLayout.h"

namespace guimut {

/// Whether a difference in the GUI's state is enough to kill the mutant.
inline bool stateKills(const Settings &settings, const Mutant &mutant) {
  return settings.oracle == Oracle::State && !mutant.tolerated;
}

/// What the rules need to know of the campaign.
struct Policy {
  const Settings &settings;
  /// Used only to name a log in a message.
  const OutputLayout &layout;
  Strategy strategy = {};
  /// Empty unless the strategy uses it.
  Coverage coverage = {};
  FormerKillers formerKillers = {};

  /// Only a gate on a long suite has so brief a baseline. It records no state either.
  bool hasBriefBaseline() const { return settings.baselineRuns == 1; }

  double usualSeconds(const Test &test, bool traced) const {
    return traced ? test.seconds : coverage.secondsOf(test);
  }

  /// Generous, since a timeout kills and the machine may be busy. The suite's own limit is kept
  /// unless the baseline came near it.
  Timeout timeoutFor(const Test &test, bool traced = false) const {
    const double scaled = settings.timeoutFactor * usualSeconds(test, traced);
    return {.most = settings.timeoutFloor + scaled, .least = scaled};
  }
};

} // namespace guimut
