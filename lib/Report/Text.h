#pragma once

#include "Model/Results.h"
#include "Report/Terminal.h"

namespace guimut {

/// "src/login.cpp:42:5: survived: remove okButton [REW-3f9a1c2e]".
std::string formatResultHeadline(const Result &result, const TextStyle &style);

/// The headline, and the cause on a second line.
std::string formatResultLines(const Result &result, const TextStyle &style);

/// The closing text of a campaign: each missed mutant, brittle test and error as a compiler would
/// report it, a row per operator, and the figures.
std::string formatText(const Results &results, const TextStyle &style);

/// The score and the robustness alone, for --quiet.
std::string formatFigures(const Results &results, const TextStyle &style);

} // namespace guimut
