#pragma once

#include "Model/Results.h"

#include <array>

namespace guimut {

/// How many mutants got each verdict.
struct Tally {
  void add(Verdict verdict) { ++counts[static_cast<size_t>(verdict)]; }
  unsigned count(Verdict verdict) const { return counts[static_cast<size_t>(verdict)]; }
  unsigned total() const;
  unsigned caught() const { return count(Verdict::Killed); }
  unsigned missed() const;
  /// The tests passed although they put the change to the test.
  unsigned tolerated() const { return count(Verdict::Survived) + count(Verdict::Equivalent); }

  /// caught / (caught + missed), for mutants that tests should detect.
  std::optional<double> score() const;
  /// tolerated / (tolerated + caught), for mutants that tests should tolerate.
  std::optional<double> robustness() const;

  std::array<unsigned, static_cast<size_t>(Verdict::Equivalent) + 1> counts{};
};

struct OperatorRow {
  std::string acronym;
  bool tolerated = false;
  Tally tally;
};

struct Interval {
  double low = 0;
  double high = 1;
};

struct Scores {
  Tally toDetect;
  Tally toTolerate;
  /// Those to detect first, then by acronym.
  std::vector<OperatorRow> operators;
  /// From 0 to 1, or nothing when no mutant counts.
  std::optional<double> score;
  std::optional<double> robustness;
  /// Where the score of all mutants lies with 95% confidence, when only a sample ran.
  std::optional<Interval> interval;
  bool isOfChanges = false;
};

Scores scoreResults(const Results &results);

/// Tests should detect the mutant and do not.
bool isMissed(const Result &result);

/// Tests should tolerate the mutant and do not.
bool showsBrittleTest(const Result &result);

/// Wilson's 95% interval, which unlike the normal one holds for small samples and near 0 and 1.
Interval confidenceInterval(unsigned successes, unsigned trials);

} // namespace guimut
