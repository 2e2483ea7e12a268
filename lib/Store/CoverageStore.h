#pragma once

#include "Execute/RuntimeLog.h"
#include "Suite/Test.h"
#include "Support/OutputLayout.h"

namespace guimut {

/// A test's run on the original that recorded coverage, and passed.
struct CoverageRun {
  CoverageLog log;
  double seconds = 0;
  /// The test's, at that time.
  std::string fingerprint;
};

llvm::Error saveCoverage(const OutputLayout &layout, const Test &test, const CoverageRun &run);

/// Nothing if the test has changed since.
std::optional<CoverageRun> findCoverage(const OutputLayout &layout, const Test &test);

} // namespace guimut
