#pragma once

#include "Analysis/Analysis.h"

namespace guimut {

/// How stable one property is on the original, over all the widgets that have it.
struct PropertySummary {
  std::string property;
  unsigned widgets = 0;
  /// Pooled entropy, in nats.
  double meanEntropy = 0;
  double maxEntropy = 0;
  /// The widgets for which repeats of a test disagree on it.
  unsigned noisyWidgets = 0;
};

/// The least stable first.
std::vector<PropertySummary> summarizeProperties(const Baseline &baseline);

} // namespace guimut
