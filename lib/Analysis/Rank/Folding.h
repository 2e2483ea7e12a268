#pragma once

#include "Analysis/Rank/RawMismatch.h"

#include "llvm/ADT/DenseSet.h"

namespace guimut {

/// Sets the cause of each real mismatch of one run that follows from another. A cause shows no
/// later than its consequences, and has no cause itself. `mutated` holds the paths that an effect
/// marked.
void foldConsequences(std::vector<RawMismatch> &mismatches,
                      const llvm::DenseSet<llvm::StringRef> &mutated);

} // namespace guimut
