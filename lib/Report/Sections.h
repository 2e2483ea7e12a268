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

/// It calls for work on the tests, or on the campaign.
inline bool needsAttention(const Result &result) { return sectionOf(result) <= Section::Errors; }

/// "survived", or "brittle test" for the kill of a harmless change.
llvm::StringRef resultLabel(const Result &result);

/// Mutants that one change to the tests would settle together: those with the same real
/// mismatches, or in the same function that no test reaches, or at the same unexercised site.
using Group = std::vector<const Result *>;

/// All mutants by section; within one, survivors first, then in the order of the source.
std::vector<Group> groupResults(const Results &results);

/// Some mutant of the operator got a verdict. Tables leave the other operators out.
inline bool hasRun(const OperatorRow &row) {
  return row.tally.total() > row.tally.count(Verdict::NotRun) + row.tally.count(Verdict::Ignored);
}

/// "Remove existing widget" for "REW".
llvm::StringRef operatorName(llvm::StringRef acronym);

} // namespace guimut
