#pragma once

#include "Strengthen/Check.h"
#include "Strengthen/TestIndex.h"

namespace guimut {

/// Few checks that together kill all that any does. Greedily, it takes the most kills for the
/// fewest lines, where lines that checks share count once. Equal ones go by their order.
CheckList chooseChecks(llvm::ArrayRef<Check *> usable, const TestIndex &index);

} // namespace guimut
