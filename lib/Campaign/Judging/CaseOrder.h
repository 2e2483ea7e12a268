#pragma once

#include "Campaign/Judging/Trial.h"

namespace guimut {

/// Whether the baseline shows that a program does something that none of its cases does alone, as
/// when one skips itself, or returns early, unless another has run. Such a program must run whole.
bool doesMoreThanItsCases(const Layout &layout, const Trial &whole, llvm::ArrayRef<Trial> cases);

} // namespace guimut
