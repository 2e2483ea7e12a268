#pragma once

#include "Analysis/Analysis.h"
#include "Suite/Test.h"
#include "Support/OutputLayout.h"

#include <mutex>
#include <set>

namespace guimut {

/// The baseline's traces, read when they are first needed. If they are large, only those of the
/// tests that are being compared are in memory. Safe between threads.
class BaselineCache {
public:
  /// `mostKeptBytes` is in terms of the files. In memory they take up to three times that.
  BaselineCache(const OutputLayout &layout, llvm::ArrayRef<Test> tests,
                uint64_t mostKeptBytes = 16 << 20);

  /// Compares the mutant's traces with the baseline's, and with any new ones of the original.
  /// These are outlines, whose files must still be there.
  llvm::Expected<Comparison> compare(const Traces &ofMutant, const Traces &ofOriginal);

private:
  llvm::Error load();
  llvm::Expected<Baseline> baselineFor(const Traces &ofMutant);

  /// By the names of their tests.
  std::map<std::string, fs::path> folders;
  /// The programs that have cases. Their traces are the largest, and tell little that those of
  /// their cases do not. If the traces are dropped, these are read only to be compared.
  std::set<std::string> splitPrograms;
  bool keepsAll = true;
  std::mutex mutex;
  std::optional<Baseline> loaded;
  /// The files of the traces that have been dropped, by the test that they name.
  std::map<std::string, std::set<fs::path>> dropped;
};

} // namespace guimut
