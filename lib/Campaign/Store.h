#pragma once

#include "Campaign/Suite.h"

namespace guimut {

/// Brief keeps what the closing text shows of each outcome, so that memory stays small.
enum class Detail { Brief, Full };

Results collectResults(const Layout &layout, const CampaignPlan &plan, Detail detail);

/// The mutant's outcome, if it needs no run or a saved one still holds. One holds as long as the
/// settings and the tests that it rests on are unchanged and those tests are not flaky.
std::optional<Outcome> findOutcome(const Layout &layout, const CampaignPlan &plan,
                                   const Suite &suite, const PlannedMutant &planned);

/// A kill rests on `killer` alone; any other outcome on all the mutant's tests.
llvm::Error saveOutcome(const Layout &layout, const CampaignPlan &plan, const Suite &suite,
                        const PlannedMutant &planned, Outcome outcome, const Test *killer);

} // namespace guimut
