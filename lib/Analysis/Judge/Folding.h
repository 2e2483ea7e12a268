#pragma once

#include "Analysis/Judge/Sighting.h"

#include "llvm/ADT/DenseSet.h"

namespace guimut {

/// Sets the cause of each real sighting of one run that follows from another. A cause shows no
/// later than its consequences, and has no cause itself. `mutated` holds the paths that an effect
/// marked.
void foldConsequences(std::vector<Sighting> &sightings,
                      const llvm::DenseSet<llvm::StringRef> &mutated);

} // namespace guimut
