#pragma once

#include "Evaluate/Decide.h"
#include "Model/Observer.h"

#include <mutex>

namespace guimut {

/// Keeps what reports show beside a verdict: the mutant's patch, the output of its failure, and the
/// traces and pictures of one run. Safe between threads.
class ArtifactStore {
public:
  /// Past `mostBytes` of traces and pictures, it warns once and keeps no more of those.
  ArtifactStore(const OutputLayout &layout, uint64_t mostBytes, Observer &observer)
      : layout(layout), mostBytes(mostBytes), observer(observer) {}

  llvm::Error save(const Mutant &mutant, const Judgement &judgement);
  llvm::Error save(const TestFailure &failure) const;

private:
  bool makeRoom(uint64_t bytes);
  llvm::Error saveExample(const std::string &id, const RunResult &run,
                          llvm::ArrayRef<Mismatch> mismatches);

  const OutputLayout &layout;
  const uint64_t mostBytes;
  Observer &observer;
  std::mutex mutex;
  std::optional<uint64_t> keptBytes;
  bool hasWarned = false;
};

} // namespace guimut
