#pragma once

#include "Model/Observer.h"
#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// Joins the output folders of all the shards of one campaign into `output`. Refuses shards that
/// are missing, repeated, unfinished or of another campaign, and then writes nothing.
llvm::Error mergeShards(llvm::ArrayRef<fs::path> shards, const fs::path &output,
                        Observer &observer);

} // namespace guimut
