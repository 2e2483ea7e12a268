#pragma once

#include "Analysis/Pair/Alignment.h"
#include "Model/Trace.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"

namespace guimut {

/// The children that one widget has at one step.
struct Siblings {
  const Trace &trace;
  unsigned step;
  llvm::ArrayRef<unsigned> widgets;
};

/// What the runs of the original have shown to vary, by the reference's paths.
struct KnownVariation {
  /// Set for the runs of the original themselves, where whatever differs is noise.
  bool anyNameMayVary = false;
  llvm::DenseSet<llvm::StringRef> varyingNames;
  llvm::DenseSet<llvm::StringRef> varyingLabels;
  /// The runs do not all have the same hash, so they cannot show which hashed values are noise.
  bool hashesDiffer = false;
};

struct WidgetPair {
  /// Either may be `unpaired`.
  unsigned reference;
  unsigned other;
  bool renamed = false;
};

/// Says which sibling is which. A name settles it. Those that are only numbered are aligned by what
/// they show and hold, so that one removal does not shift the rest.
std::vector<WidgetPair> pairSiblings(const Siblings &reference, const Siblings &other,
                                     const KnownVariation &variation);

} // namespace guimut
