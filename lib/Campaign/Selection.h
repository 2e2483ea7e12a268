#pragma once

#include "Store/Plan.h"

namespace guimut {

/// Selects by --only, --since and --sample, in that order. Ignored mutants are never selected.
/// `affected` are the ids that --since has found.
llvm::Error selectMutants(CampaignPlan &plan, const std::set<std::string> &affected = {});

/// Takes the plan's chosen sites from its selection, before that is narrowed to a shard.
void noteChosenSites(CampaignPlan &plan);

/// Narrows the selection to the plan's shard. Shards differ by at most one mutant in size.
void keepShard(CampaignPlan &plan);

} // namespace guimut
