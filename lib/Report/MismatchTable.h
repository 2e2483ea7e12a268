#pragma once

#include "Model/Mismatch.h"
#include "Report/Terminal.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// Ranked mismatches as a table, with the noise in a table of its own below.
std::string formatMismatches(llvm::ArrayRef<Mismatch> mismatches, const TextStyle &style);

/// "3 follow from it: cancelButton (x, width), hint (y)", or nothing.
std::string describeConsequences(const Mismatch &mismatch);

} // namespace guimut
