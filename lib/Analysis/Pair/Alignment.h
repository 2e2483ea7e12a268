#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

#include <vector>

namespace guimut {

/// Stands for the partner of an item that has none.
constexpr unsigned unpaired = ~0U;

struct Range {
  unsigned begin = 0;
  unsigned end = 0;
  unsigned size() const { return end - begin; }
};

/// Pairs items of two sequences, in order, at the least cost, where leaving one out costs `gap`.
/// Writes the right partner of each paired left item into `partners`.
///
/// Only alignments that stay near the diagonal are tried, so that time grows with the length times
/// the difference in length. Among equally good ones, earlier items are paired.
void alignSequences(Range left, Range right, unsigned gap,
                    llvm::function_ref<unsigned(unsigned, unsigned)> cost,
                    std::vector<unsigned> &partners);

} // namespace guimut
