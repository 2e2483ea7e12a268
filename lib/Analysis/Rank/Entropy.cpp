#include "Analysis/Rank/Entropy.h"

#include "Analysis/Rank/Pool.h"

#include <cmath>
#include <numeric>

namespace guimut {

double entropyOf(const ValueCounts &counts) {
  // Summed in one order, so that equal distributions tie exactly.
  auto sorted = llvm::to_vector(llvm::make_second_range(counts));
  llvm::sort(sorted);
  const double total = std::accumulate(sorted.begin(), sorted.end(), 0.0);
  double entropy = 0;
  for (const double count : sorted)
    entropy += count / total * std::log(total / count);
  return entropy;
}

void countValues(const Trace &trace, const Timeline &timeline, ValueCounts &counts) {
  size_t end = trace.steps.size();
  for (const Timeline::Change &change : llvm::reverse(timeline.changes)) {
    if (change.value)
      counts[llvm::hash_value(change.value.text())] += end - change.step;
    end = change.step;
  }
}

double pooledEntropy(const Baseline &baseline, llvm::StringRef path, llvm::StringRef property) {
  ValueCounts counts = baseline.pool().countsOf(path, property);
  for (const auto &run : baseline.unpooledRuns())
    if (const TraceWidget *widget = run->find(path))
      if (const Timeline *timeline = widget->timeline(property))
        countValues(*run, *timeline, counts);
  return entropyOf(counts);
}

} // namespace guimut
