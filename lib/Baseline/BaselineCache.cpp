#include "Baseline/BaselineCache.h"

#include "Platform/Memory.h"
#include "Support/Error.h"
#include "Support/FileTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"

namespace guimut {

BaselineCache::BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests,
                             uint64_t mostKeptBytes) {
  uint64_t bytes = 0;
  for (const Test &test : tests)
    if (test.status.isUsable() && !test.traces.empty()) {
      folders[test.name] = layout.baseline() / test.traces;
      bytes += sizeOfTree(folders[test.name]);
      if (test.isCase())
        splitPrograms.insert(test.program);
    }
  keepsAll = bytes <= mostKeptBytes;
}

llvm::Error BaselineCache::load() {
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

static llvm::Expected<Traces> loadWhole(const Traces &outlines) {
  std::vector<fs::path> files;
  for (const auto &outline : outlines)
    files.push_back(outline->file);
  if (files.empty())
    return makeError("the probe recorded nothing");
  return loadTraces(files, Unfinished::Accept);
}

llvm::Expected<Comparison> BaselineCache::compare(const Traces &ofMutant,
                                                  const Traces &ofOriginal) {
  // With large traces, one comparison at a time keeps the memory the same for any number of jobs.
  std::unique_lock lock(mutex);
  const auto release = llvm::make_scope_exit([&] {
    if (!keepsAll)
      releaseFreedMemory();
  });
  llvm::Expected<Baseline> baseline = ofMutant.empty() ? Baseline({}) : baselineFor(ofMutant);
  if (!baseline)
    return baseline.takeError();
  if (keepsAll)
    lock.unlock();
  Traces mutated, repeats;
  llvm::Error unreadable = loadWhole(ofMutant).moveInto(mutated);
  if (!unreadable && !ofOriginal.empty())
    unreadable = loadWhole(ofOriginal).moveInto(repeats);
  if (!unreadable)
    return baseline->withRepeats(repeats).compare(mutated);
  Comparison unknown;
  unknown.problem = toString(std::move(unreadable));
  return unknown;
}

} // namespace guimut
