// A gate asks only whether some miss is new. On a small project it runs like any other campaign.
// On a large one it leaves out the work that cannot change its answer.
#pragma once

#include "Campaign/Since/Since.h"
#include "Suite/Suite.h"

namespace guimut {

/// Takes the dispensable mutants out of the selection, if this suite would take long over them.
void spareCostlyMutants(CampaignPlan &plan, const AffectedMutants &affected, const Suite &suite,
                        Observer &observer);

/// If the suite is long and no verdict needs the GUI's state, has the plan record none, and run
/// each test once on the original. A test is then repeated only before it first kills.
/// `earlier` are the last campaign's tests.
void shortenBaseline(CampaignPlan &plan, const AffectedMutants &affected,
                     llvm::ArrayRef<Test> earlier, Observer &observer);

} // namespace guimut
