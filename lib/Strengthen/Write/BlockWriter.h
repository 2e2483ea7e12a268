#pragma once

#include "Strengthen/Write/Lines.h"

namespace guimut {

/// Whether it is about what a window has and how that looks, and not about what it does.
bool isOfSurvey(const Check *check);

/// Whether the checks of one block go into a new function. Those of a trial do. So does a survey of
/// a window's widgets, which would bury what its test is about.
bool needsNewFunction(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                      const WritingOptions &options);

/// The checks are of one block, or of alike tests (NameLoops.h). `taken` has the names that its
/// function uses.
BlockCode writeBlock(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                     const WritingOptions &options, std::set<std::string> &taken);

} // namespace guimut
