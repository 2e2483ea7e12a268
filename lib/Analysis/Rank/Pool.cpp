#include "Analysis/Rank/Pool.h"

namespace guimut {

void Pool::add(const Repeats &repeats) {
  for (const auto &run : repeats.runs)
    for (const TraceWidget &widget : run->widgets)
      for (const Timeline &timeline : widget.timelines)
        countValues(*run, timeline, counts[llvm::hash_combine(widget.path, timeline.property)]);
  for (const Disagreement &seen : repeats.allDisagreements()) {
    const Difference &first = *seen.differences.front();
    Disagreement &pooled = disagreements[llvm::hash_combine(first.path, first.property)];
    pooled.shapes.insert(seen.shapes.keys().begin(), seen.shapes.keys().end());
    pooled.lags |= seen.lags;
    pooled.inDroppedTraces.add(seen);
  }
  optionalEvents.insert(repeats.optionalEvents.keys().begin(), repeats.optionalEvents.keys().end());
}

ValueCounts Pool::countsOf(llvm::StringRef path, llvm::StringRef property) const {
  const auto found = counts.find(llvm::hash_combine(path, property));
  return found == counts.end() ? ValueCounts() : found->second;
}

const Disagreement *Pool::find(llvm::StringRef path, llvm::StringRef property) const {
  const auto found = disagreements.find(llvm::hash_combine(path, property));
  return found == disagreements.end() ? nullptr : &found->second;
}

} // namespace guimut
