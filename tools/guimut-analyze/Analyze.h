// guimut-analyze compares recorded traces of two versions of a program, with no mutants or
// campaign. It reads the traces, prints the ranked mismatches, and says by its exit code whether
// any is real. Pairing widgets, telling noise and ranking are left to lib/Analysis.

#pragma once

#include "Analysis/Analysis.h"

namespace guimut {

enum AnalyzeExitCode { NoRealMismatch = 0, RealMismatch = 1, AnalyzeTrouble = 2 };

struct AnalyzeRequest {
  std::vector<fs::path> baseline;
  /// Empty when only the summary is wanted.
  std::vector<fs::path> candidate;
  AnalysisOptions options;
  std::optional<unsigned> top;
  bool json = false;
  bool summary = false;
  bool quiet = false;
};

/// Prints the analysis and gives the exit code.
llvm::Expected<int> analyze(const AnalyzeRequest &request);

/// "guimut-analyze: error: ..." or the like, on standard error.
void printDiagnostic(llvm::StringRef severity, llvm::StringRef message);

} // namespace guimut
