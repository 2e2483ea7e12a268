#include "Baseline/BaselineCache.h"

namespace guimut {

BaselineCache::BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests) {
  for (const Test &test : tests)
    if (test.status.isUsable() && !test.traces.empty())
      folders.push_back(layout.baseline() / test.traces);
}

llvm::Expected<Comparison> BaselineCache::compare(const Traces &ofMutant,
                                                  const Traces &ofOriginal) {
  if (const std::lock_guard guard(mutex); !loaded) {
    llvm::Expected<Traces> traces = loadTraces(folders, Unfinished::Accept);
    if (!traces)
      return traces.takeError();
    loaded.emplace(*traces);
  }
  return ofOriginal.empty() ? loaded->compare(ofMutant)
                            : loaded->withRepeats(ofOriginal).compare(ofMutant);
}

} // namespace guimut
