#pragma once

#include "Model/Suggestion.h"
#include "Report/Findings/Findings.h"
#include "Report/Terminal.h"

#include <set>

namespace guimut {

/// What a patch has left of the findings and why, and the score before and after it. `suggestions`
/// has the mutants that it was made for, and `equivalent` those that then no longer count.
std::string formatStrengthened(const Results &results, const Suggestions &suggestions,
                               const std::set<std::string> &equivalent, const TextStyle &style);

} // namespace guimut
