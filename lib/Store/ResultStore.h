// The store is a campaign's output folder: its plan (Plan.h), a file for each verdict, and what is
// kept of the runs for reports (ArtifactStore.h). It exists so that a campaign can be resumed,
// shared between lit's processes, merged and reported on. While mutants are evaluated, verdicts
// are only written to it: the scheduler has all that it needs in memory.
//
// Each verdict is saved with the fingerprints of the tests that it rests on. It is given back only
// while those and the settings are unchanged, and none of those tests has turned out to be flaky.
// So a rerun gives what a first run would. The store does not know how a verdict was reached.
#pragma once

#include "Store/Plan.h"
#include "Suite/Suite.h"

namespace guimut {

struct KnownOutcome {
  Outcome outcome;
  /// It comes from a run, and not from the plan alone.
  bool wasSaved = false;
  /// A kill rests on this test alone. Any other outcome rests on all the mutant's tests.
  const Test *killer = nullptr;
};

/// The mutant's outcome, if it needs no run or a saved one still holds.
std::optional<KnownOutcome> findOutcome(const OutputLayout &layout, const CampaignPlan &plan,
                                        const Suite &suite, const PlannedMutant &planned);

/// `suite` is the one that the outcome was reached with.
llvm::Error saveOutcome(const OutputLayout &layout, const CampaignPlan &plan, const Suite &suite,
                        const PlannedMutant &planned, Outcome outcome, const Test *killer);

/// An error may have had a passing cause, and so may a matrix whose runs were stopped.
bool deservesRetry(const CampaignPlan &plan, const Outcome &outcome);

/// Brief keeps what the closing text shows of each outcome, so that memory stays small.
enum class Detail { Brief, Full };

Results collectResults(const OutputLayout &layout, const CampaignPlan &plan, Detail detail);

} // namespace guimut
