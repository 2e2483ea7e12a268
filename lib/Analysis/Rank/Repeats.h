#pragma once

#include "Analysis/Pair/TraceDiff.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringSet.h"

#include <deque>

namespace guimut {

struct Disagreement;

/// What it is in a text that runs disagree on, at any step.
struct TextVariation {
  void add(const Disagreement &disagreement);

  bool onlyTimes = true;
  bool numbers = false;
  bool words = false;
};

/// How the runs of the original disagree on one property of one widget.
struct Disagreement {
  /// The reference's steps at which some run has another value.
  llvm::BitVector steps;
  /// One for each run that differs from the reference.
  llvm::SmallVector<const Difference *, 2> differences;
  /// The shapes of the values that disagree in their digits alone.
  llvm::StringSet<> shapes;
  /// Some run makes one of the reference's changes a little earlier or later.
  bool lags = false;
  /// Stands in for differences that are no longer in memory.
  TextVariation inDroppedTraces;
};

/// The runs of one process of one test on the original. One of them is the reference, which every
/// other run, of the original or of a candidate, is paired with.
class Repeats {
public:
  Repeats(Traces runs, AnalysisOptions::Steps steps);

  const Trace &reference() const { return *runs.front(); }

  /// Null where the runs agree throughout.
  const Disagreement *find(llvm::StringRef path, llvm::StringRef property) const;

  const std::deque<Disagreement> &allDisagreements() const { return disagreements; }

  /// Where the runs disagree on how many widgets of this name or class the parent has.
  const llvm::BitVector *findVaryingCount(llvm::StringRef path) const;

  /// The value in each run that has this step of the reference, where the runs disagree.
  llvm::SmallVector<Value> valuesAt(const Disagreement &disagreement, unsigned step) const;

  /// Of the values that the runs have at that step of the reference.
  double entropyAt(llvm::StringRef path, llvm::StringRef property, unsigned step) const;

  /// The reference is first.
  Traces runs;
  KnownVariation variation;
  /// The reference's steps that some run lacks.
  llvm::BitVector optionalSteps;
  /// The events, without ordinals, that some runs have at a place and others do not.
  llvm::StringSet<> optionalEvents;
  /// Signs that a window manager decides these. The probe reads neither in a way that it could.
  bool focusVaries = false;
  bool windowsMove = false;

private:
  void addDifference(const Difference &difference);

  std::vector<TraceDiff> diffs;
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, unsigned> disagreementByKey;
  std::deque<Disagreement> disagreements;
  llvm::StringMap<llvm::BitVector> varyingCounts;
};

} // namespace guimut
