#include "Baseline/BaselineCache.h"

#include "Support/FileTree.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

BaselineCache::BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests,
                             uint64_t mostKeptBytes)
    : mostKeptBytes(mostKeptBytes) {
  for (const Test &test : tests)
    if (test.status.isUsable() && !test.traces.empty())
      folders.push_back(layout.baseline() / test.traces);
}

llvm::Error BaselineCache::load() {
  uint64_t bytes = 0;
  for (const fs::path &folder : folders)
    bytes += sizeOfTree(folder);
  Traces kept;
  Baseline baseline({});
  for (const fs::path &folder : folders) {
    llvm::Expected<Traces> traces = loadTraces(folder, Unfinished::Accept);
    if (!traces)
      return traces.takeError();
    if (bytes <= mostKeptBytes) {
      llvm::append_range(kept, *traces);
      continue;
    }
    for (const auto &trace : *traces)
      dropped[trace->test].insert(trace->file);
    baseline.addAndDrop(*traces);
  }
  loaded = baseline.withRepeats(kept);
  return llvm::Error::success();
}

llvm::Expected<Baseline> BaselineCache::baselineFor(const Traces &ofMutant) {
  if (!loaded)
    if (llvm::Error failure = load())
      return failure;
  std::set<fs::path> files;
  for (const auto &trace : ofMutant)
    if (const auto found = dropped.find(trace->test); found != dropped.end())
      files.insert(found->second.begin(), found->second.end());
  llvm::Expected<Traces> again =
      loadTraces(std::vector(files.begin(), files.end()), Unfinished::Accept);
  if (!again)
    return again.takeError();
  return loaded->withDropped(*again);
}

llvm::Expected<Comparison> BaselineCache::compare(const Traces &ofMutant,
                                                  const Traces &ofOriginal) {
  std::unique_lock lock(mutex);
  llvm::Expected<Baseline> baseline = baselineFor(ofMutant);
  if (!baseline)
    return baseline.takeError();
  // With large traces, one comparison at a time keeps the memory the same for any number of jobs.
  if (dropped.empty())
    lock.unlock();
  return baseline->withRepeats(ofOriginal).compare(ofMutant);
}

} // namespace guimut
