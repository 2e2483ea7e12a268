#pragma once

#include "Analysis/Analysis.h"
#include "Analysis/Pair/WidgetPairing.h"

namespace guimut {

/// Steps of the reference, from the first to the last, over which two values stay as they are.
struct Span {
  unsigned first;
  unsigned last;
  Value expected;
  Value actual;
  /// No later step is paired.
  bool toTheEnd = false;
};

/// Everywhere that one property of one widget differs.
struct Difference {
  const Span *spanAt(unsigned step) const;

  /// The reference's path; for an extra widget, its name below the reference's path of its parent.
  llvm::StringRef path;
  llvm::StringRef widgetClass;
  llvm::StringRef property;
  std::vector<Span> spans;
  /// It is a window that comes and goes between two paired steps.
  bool betweenSteps = false;
};

/// How a trace differs from the reference, before anything is said about noise. It points into
/// both.
struct TraceDiff {
  /// For each step of the reference, the other's step or `unpaired`.
  std::vector<unsigned> partnerSteps;
  std::vector<Difference> differences;
  /// The reference's paths of the widgets that go by another name, and of those marked as mutated.
  llvm::DenseSet<llvm::StringRef> renamed;
  llvm::DenseSet<llvm::StringRef> mutated;
  bool pairedAnyWidget = false;
  /// Pixels and the ends of long texts were left out, because they were hashed in different ways.
  bool skippedHashes = false;
  llvm::BumpPtrAllocator paths;
};

TraceDiff diffTraces(const Trace &reference, const Trace &other, const KnownVariation &variation,
                     AnalysisOptions::Steps steps);

} // namespace guimut
