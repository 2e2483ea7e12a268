#pragma once

#include "Analysis/Analysis.h"

#include "llvm/ADT/DenseMap.h"

namespace guimut {

/// How often each value was seen.
using ValueCounts = llvm::DenseMap<llvm::StringRef, uint64_t>;

/// In nats.
double entropyOf(const ValueCounts &counts);

/// Of all the values that the property takes, over all steps of all runs of all tests. A widget is
/// seen only while it exists, so the entropy of "exists" is 0.
double pooledEntropy(const Baseline &baseline, llvm::StringRef path, llvm::StringRef property);

} // namespace guimut
