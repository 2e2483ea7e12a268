#pragma once

#include "Model/Score.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// What a reader should see first comes first.
enum class Section { MissedFunction, MissedLook, Brittle, Errors, Caught, Tolerated, LeftOut };

Section sectionOf(const Result &result);
llvm::StringRef sectionTitle(Section section);

/// In the order of the source.
std::vector<const Result *> resultsIn(const Results &results, Section section);

/// "survived", or "brittle test" for the kill of a harmless change.
llvm::StringRef resultLabel(const Result &result);

/// Some mutant of the operator got a verdict. Tables leave the other operators out.
inline bool hasRun(const OperatorRow &row) {
  return row.tally.total() > row.tally.count(Verdict::NotRun) + row.tally.count(Verdict::Ignored);
}

/// "Remove existing widget" for "REW".
llvm::StringRef operatorName(llvm::StringRef acronym);

} // namespace guimut
