#pragma once

#include "Report/Findings/Findings.h"
#include "Report/Terminal.h"

namespace guimut {

/// "src/login.cpp:42:5: survived: remove okButton [REW-3f9a1c2e]".
std::string formatResultHeadline(const Result &result, const TextStyle &style);

/// The headline, and the cause on a second line.
std::string formatResultLines(const Result &result, const TextStyle &style);

/// "src/login.cpp:42:5: No test checks that okButton is visible (3 mutants) [F-3f9a1c]".
std::string formatFindingHeadline(const Finding &finding, const TextStyle &style);

/// The whole campaign: each finding with its mutants, each brittle test and error, all as a
/// compiler would report them; then a row per operator, the first findings again if they are many,
/// and the figures.
std::string formatText(const Results &results, const TextStyle &style);

/// What a campaign ends with: what went wrong, if anything, and then one screen with the first
/// findings and the figures. Where it was held against guimut.accepted, those with new misses.
std::string formatSummary(const Results &results, llvm::ArrayRef<Finding> findings,
                          const TextStyle &style);

/// The score and the robustness alone, for --quiet.
std::string formatFigures(const Results &results, const TextStyle &style);

} // namespace guimut
