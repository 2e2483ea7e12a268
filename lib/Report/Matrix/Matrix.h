// What each test is worth in a campaign that ran with --matrix. The tests that are not needed can
// all be dropped together, and every mutant that was killed still is. That says nothing of mutants
// that did not run, or of faults that no operator makes. To kill a harmless mutant is no merit.
#pragma once

#include "Model/Results.h"
#include "Report/Terminal.h"

#include "llvm/Support/JSON.h"

namespace guimut {

struct MatrixRow {
  enum Standing { Needed, Redundant, KillsNothing };

  std::string test;
  /// They point into the results.
  std::vector<const Result *> kills = {};
  /// How many of those no other test kills.
  size_t soleKills = 0;
  /// How many mutants that count for the score it reaches.
  size_t reached = 0;
  Standing standing = KillsNothing;
  /// For a redundant test: needed ones that together kill all that it does.
  std::vector<std::string> coveredBy = {};
};

/// A row for each test that was used, in the order of the suite. After them come the programs
/// whose kills rest on the order of their cases.
std::vector<MatrixRow> buildMatrix(const Results &results);

// These give nothing for a campaign without a matrix.

/// Up to three lines, for the end of a campaign.
std::string summariseMatrix(const Results &results);
/// The table of the tests, and what each kills.
std::string formatMatrix(const Results &results, const TextStyle &style);

llvm::json::Value describeMatrix(const Results &results);

} // namespace guimut
