#pragma once

#include "Model/Json.h"
#include "Model/Mutant.h"

namespace guimut {

/// The fields that users see of a mutant, in `list` and in results.
llvm::json::Object describeMutant(const Mutant &mutant);

/// Reads what describeMutant wrote. The site has no edits.

llvm::json::Value toJSON(const SkippedSite &skipped);
bool fromJSON(const llvm::json::Value &value, SkippedSite &skipped, llvm::json::Path path);

/// The "guimut-mutants" document.
std::string formatCatalogue(const Catalogue &catalogue);

} // namespace guimut
