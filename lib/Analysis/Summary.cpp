#include "Analysis/Summary.h"

#include "Analysis/Rank/Entropy.h"
#include "Analysis/Rank/Repeats.h"
#include "Model/Property.h"

namespace guimut {

std::vector<PropertySummary> summarizeProperties(const Baseline &baseline) {
  // By property, then by path: whether it is noisy.
  std::map<llvm::StringRef, std::map<llvm::StringRef, bool>> seen;
  for (const auto &[test, processes] : baseline.byTest())
    for (const auto &[process, repeats] : processes)
      for (const auto &run : repeats->runs)
        for (const TraceWidget &widget : run->widgets)
          for (const Timeline &timeline : widget.timelines)
            if (!timeline.changes.empty())
              seen[timeline.property][widget.path] |=
                  repeats->find(widget.path, timeline.property) != nullptr;
  seen.erase(property::className);
  seen.erase(property::picture);

  std::vector<PropertySummary> rows;
  for (const auto &[property, widgets] : seen) {
    PropertySummary &row = rows.emplace_back();
    row.property = property;
    row.widgets = widgets.size();
    for (const auto &[path, noisy] : widgets) {
      const double entropy = pooledEntropy(baseline, path, property);
      row.meanEntropy += entropy / row.widgets;
      row.maxEntropy = std::max(row.maxEntropy, entropy);
      row.noisyWidgets += noisy;
    }
  }
  std::ranges::sort(rows, {}, [](auto &row) { return std::pair(-row.meanEntropy, row.property); });
  return rows;
}

} // namespace guimut
