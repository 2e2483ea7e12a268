#pragma once

#include "Model/Property.h"
#include "Model/Trace.h"

#include <optional>

namespace guimut {

/// A mismatch in one run of a candidate, before it is merged with those of other runs and ranked.
/// It points into the traces.
struct RawMismatch {
  bool isReal() const { return noise.empty(); }

  llvm::StringRef path;
  llvm::StringRef widgetClass;
  llvm::StringRef property;
  PropertyKind kind = PropertyKind::Content;
  /// As JSON text.
  llvm::StringRef expected;
  llvm::StringRef actual;
  const Trace *trace = nullptr;
  const TraceStep *step = nullptr;
  /// Where that step stands among the reference's.
  unsigned position = 0;
  double repeatEntropy = 0;
  /// Why it is noise, or nothing.
  llvm::StringRef noise;
  /// Real as far as these runs tell, but of a sort that one more run may show to be noise.
  bool doubtful = false;
  bool shown = false;
  /// An earlier step is missing or extra, which may be all that it shows.
  bool afterDivergence = false;
  /// The widget and property of the mismatch that this one follows from.
  std::optional<std::pair<llvm::StringRef, llvm::StringRef>> cause;
};

} // namespace guimut
