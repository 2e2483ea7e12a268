#pragma once

#include "Analysis/Analysis.h"
#include "Suite/Test.h"
#include "Support/OutputLayout.h"

#include <mutex>

namespace guimut {

/// The baseline's traces, which are large, read when they are first needed. Safe between threads.
class BaselineCache {
public:
  BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests);

  /// Compares the mutant's traces with the baseline's, and with any new ones of the original.
  llvm::Expected<Comparison> compare(const Traces &ofMutant, const Traces &ofOriginal);

private:
  std::vector<fs::path> folders;
  std::mutex mutex;
  std::optional<Baseline> loaded;
};

} // namespace guimut
