#pragma once

#include "Analysis/Analysis.h"

#include "llvm/ADT/DenseMap.h"

namespace guimut {

/// How often each value was seen, by a hash of its text.
using ValueCounts = llvm::SmallDenseMap<size_t, uint64_t, 2>;

/// Counts each value once for each step that has it.
void countValues(const Trace &trace, const Timeline &timeline, ValueCounts &counts);

/// In nats.
double entropyOf(const ValueCounts &counts);

/// Of all the values that the property takes, over all steps of all runs of all tests. A widget is
/// seen only while it exists, so the entropy of "exists" is 0.
double pooledEntropy(const Baseline &baseline, llvm::StringRef path, llvm::StringRef property);

} // namespace guimut
