#pragma once

#include "Store/Plan.h"

namespace guimut {

/// Selects by --only, --since and --sample, in that order. Ignored mutants are never selected.
llvm::Error selectMutants(CampaignPlan &plan);

/// Narrows the selection to the plan's shard. Shards differ by at most one mutant in size.
void keepShard(CampaignPlan &plan);

} // namespace guimut
