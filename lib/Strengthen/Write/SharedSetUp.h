#pragma once

#include "Strengthen/Write/Lines.h"

namespace guimut {

/// Moves a long set-up that several new tests of one place have in common to a function, which each
/// of them calls with a lambda of its own steps. `taken` has the names that the file uses.
void shareSetUps(llvm::ArrayRef<BlockCode *> tests, int place, const TestIndex &index,
                 std::set<std::string> &taken);

} // namespace guimut
