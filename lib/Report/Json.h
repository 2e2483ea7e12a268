#pragma once

#include "Model/Json.h"
#include "Report/Findings/Findings.h"

namespace guimut {

llvm::json::Value toJSON(const Finding &finding);

/// The "guimut-results" document.
std::string formatResults(const Results &results);

} // namespace guimut
