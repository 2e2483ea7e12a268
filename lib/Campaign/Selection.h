#pragma once

#include "Store/Plan.h"

namespace guimut {

/// In `only`, this and a finding's id follow the id of each of its mutants. Such a mutant may have
/// gone since, as long as one of them is left.
inline constexpr char ofFindingMark = '@';

/// Selects by --only, --since and --sample, in that order. Ignored mutants are never selected.
/// `affected` are the ids that --since has found.
llvm::Error selectMutants(CampaignPlan &plan, const std::set<std::string> &affected = {});

/// Takes the plan's chosen sites from its selection, before that is narrowed to a shard.
void noteChosenSites(CampaignPlan &plan);

/// Narrows the selection to the plan's shard. Shards differ by at most one mutant in size.
void keepShard(CampaignPlan &plan);

} // namespace guimut
