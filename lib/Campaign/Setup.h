// The first steps of a campaign, before it looks at any source.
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

} // namespace guimut
