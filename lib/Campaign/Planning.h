// The steps that fill in a campaign's plan, and save it.
#pragma once

#include "Campaign/Since/Since.h"
#include "Model/Observer.h"
#include "Store/Plan.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// Adds the catalogue's mutants to the plan, and selects among them. The catalogue and the files
/// that it edits are saved, since the user is free to change those while the campaign runs.
llvm::Expected<AffectedMutants> planMutants(CampaignPlan &plan, Catalogue catalogue,
                                            const SiteHandlers &handlers, const FileDigests &files,
                                            const Workspace &workspace, const OutputLayout &layout,
                                            Observer &observer);

/// Builds the workspace's `targets`, or with none all of it. Unless few mutants are chosen, all
/// go into it, so that the next selection needs no build. Those that break it are marked for builds
/// of their own.
llvm::Error buildMutants(CampaignPlan &plan, EffectLinkage linkage,
                         llvm::ArrayRef<std::string> targets, FileDigests &files,
                         Workspace &workspace, const OutputLayout &layout, Observer &observer);

/// Saves a plan that has its baseline, and removes what only earlier plans needed.
llvm::Error savePreparedPlan(const OutputLayout &layout, const CampaignPlan &plan);

/// Saves a plan that selects no mutant. It takes over the last plan's tests, so as not to lose
/// them.
llvm::Error saveEmptyPlan(const OutputLayout &layout, CampaignPlan &plan);

/// Gives the last campaign its sources back, unless a new plan has been saved since `planMutants`.
void abandonUnsavedPlan(const OutputLayout &layout);

} // namespace guimut
