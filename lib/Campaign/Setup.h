// The first steps of a campaign, before it builds anything of the project.
#pragma once

#include "Model/Observer.h"
#include "Project/Project.h"
#include "Store/Plan.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// A plan with the settings and the way to build, and no mutant or test yet. Refuses settings that
/// do not go together, before anything is written.
llvm::Expected<CampaignPlan> startPlan(const Project &project);

/// Locks the output folder, and clears away what a killed campaign left.
llvm::Expected<Descriptor> openOutputFolder(const OutputLayout &layout);

/// The shared workspace as the last campaign left it, or an empty one if that is damaged or the
/// settings ask for a fresh start.
Workspace openWorkspace(const OutputLayout &layout, const CampaignPlan &plan, Observer &observer);

/// Sees to it that each toolkit has a probe that fits the copy with these headers. Where none can
/// be had, that is an error if the state is to kill, and otherwise a warning.
llvm::Error prepareProbes(const OutputLayout &layout, const CampaignPlan &plan,
                          const std::set<std::string> &toolkitHeaders, Observer &observer);

} // namespace guimut
