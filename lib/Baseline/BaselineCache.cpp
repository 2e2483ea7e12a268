#include "Baseline/BaselineCache.h"

#include "Support/FileTree.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

BaselineCache::BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests,
                             uint64_t mostKeptBytes)
    : mostKeptBytes(mostKeptBytes) {
  for (const Test &test : tests)
    if (test.status.isUsable() && !test.traces.empty()) {
      folders[test.name] = layout.baseline() / test.traces;
      if (test.isCase())
        splitPrograms.insert(test.program);
    }
}

llvm::Error BaselineCache::load() {
  uint64_t bytes = 0;
  for (const auto &[name, folder] : folders)
    bytes += sizeOfTree(folder);
  keepsAll = bytes <= mostKeptBytes;
  Traces kept;
  Baseline baseline({});
  for (const auto &[name, folder] : folders) {
    if (!keepsAll && splitPrograms.contains(name))
      continue;
    llvm::Expected<Traces> traces = loadTraces(folder, Unfinished::Accept);
    if (!traces)
      return traces.takeError();
    if (keepsAll) {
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
  std::set<fs::path> pooled, unread;
  for (const auto &trace : ofMutant)
    if (const auto found = dropped.find(trace->test); found != dropped.end())
      pooled.insert(found->second.begin(), found->second.end());
    else if (!keepsAll && folders.contains(trace->test))
      unread.insert(folders.at(trace->test));
  llvm::Expected<Traces> again = loadTraces(llvm::to_vector(pooled), Unfinished::Accept);
  if (!again)
    return again.takeError();
  llvm::Expected<Traces> fresh = loadTraces(llvm::to_vector(unread), Unfinished::Accept);
  if (!fresh)
    return fresh.takeError();
  return loaded->withDropped(*again).withRepeats(*fresh);
}

llvm::Expected<Comparison> BaselineCache::compare(const Traces &ofMutant,
                                                  const Traces &ofOriginal) {
  if (ofMutant.empty()) {
    Comparison nothing;
    nothing.problem = "the probe recorded nothing";
    return nothing;
  }
  std::unique_lock lock(mutex);
  llvm::Expected<Baseline> baseline = baselineFor(ofMutant);
  if (!baseline)
    return baseline.takeError();
  // With large traces, one comparison at a time keeps the memory the same for any number of jobs.
  if (keepsAll)
    lock.unlock();
  return baseline->withRepeats(ofOriginal).compare(ofMutant);
}

} // namespace guimut
