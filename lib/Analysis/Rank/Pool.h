#pragma once

#include "Analysis/Rank/Entropy.h"
#include "Analysis/Rank/Repeats.h"

#include <unordered_map>

namespace guimut {

/// What the comparison of one test needs to know of the other tests of the baseline. It points into
/// no trace, and is small: tests mostly show the same widgets with the same values.
class Pool {
public:
  void add(const Repeats &repeats);

  ValueCounts countsOf(llvm::StringRef path, llvm::StringRef property) const;
  /// Null where all runs agree. It has only its shapes and its variation in text.
  const Disagreement *find(llvm::StringRef path, llvm::StringRef property) const;
  bool isOptional(llvm::StringRef event) const { return optionalEvents.contains(event); }

private:
  // By a hash of the path and the property.
  std::unordered_map<size_t, ValueCounts> counts;
  std::unordered_map<size_t, Disagreement> disagreements;
  llvm::StringSet<> optionalEvents;
};

} // namespace guimut
