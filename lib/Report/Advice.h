#pragma once

#include "Model/Results.h"
#include "Report/Records.h"

namespace guimut {

/// The code that `strengthen` has proven for the mutant, or else a sentence.
Suggestion suggest(const Result &result, const Records &records);

/// The code, below a comment that names its headers.
std::string formatSuggestedCode(const Suggestion &suggestion);

} // namespace guimut
