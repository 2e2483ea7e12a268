#pragma once

#include "Campaign/Plan.h"

namespace guimut {

/// Selects by --only, --since and --sample, in that order. Ignored mutants are never selected.
llvm::Error selectMutants(CampaignPlan &plan);

/// Narrows the selection to the plan's shard. Shards differ by at most one mutant in size.
void keepShard(CampaignPlan &plan);

/// A number that puts things in an order that looks random, and is the same on every machine.
uint64_t shuffleKey(unsigned seed, const std::string &name);

} // namespace guimut
