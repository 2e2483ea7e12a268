#pragma once

#include "Strengthen/Write/Lines.h"

namespace guimut {

/// Starts a new test with its neighbour's statements, without their checks and the variables that
/// only those needed, and ends it by deleting what that deletes.
void addSetUp(llvm::ArrayRef<TestStatement> statements, bool keepsLookUps, Lines &lines);

} // namespace guimut
