#pragma once

#include "Baseline/Stability.h"

namespace guimut {

/// Whether the baseline shows that a program does something that none of its cases does alone, as
/// when one skips itself, or returns early, unless another has run. Such a program must run whole.
bool doesMoreThanItsCases(const OutputLayout &layout, const TestStability &whole,
                          llvm::ArrayRef<TestStability> cases);

} // namespace guimut
