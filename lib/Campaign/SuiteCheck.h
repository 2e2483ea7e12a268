#pragma once

#include "Model/Observer.h"
#include "Store/Plan.h"
#include "Suite/Suite.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Tells the user what the baseline found out about the tests. Fails if they cannot judge a mutant.
llvm::Error checkSuite(const Suite &suite, const CampaignPlan &plan, const Workspace &workspace,
                       Observer &observer);

/// Fails if the tests that have turned out to be flaky leave no other.
llvm::Error checkSomeTestRemains(const Suite &suite);

} // namespace guimut
