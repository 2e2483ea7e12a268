// An output folder may be restored anywhere, beside another clone of the project. What it says of
// its old place must then not be followed, since that may be gone or be someone else's.
#pragma once

#include "Store/Plan.h"

namespace guimut {

/// Where the project of a saved plan is now: around the output folder as before, or at the current
/// folder. If the output folder has moved and no project is near, this is only the root's name.
fs::path findProjectRoot(const CampaignPlan &plan, const fs::path &output,
                         const fs::path &outputWhenSaved);

/// Before a campaign for this root: removes what is of use only where the output folder was, and
/// leads what the last baseline read in another root into this one.
llvm::Error leaveOldPlace(const OutputLayout &layout, const fs::path &root);

} // namespace guimut
