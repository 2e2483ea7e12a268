#pragma once

#include "Model/Json.h"
#include "Model/Results.h"

namespace guimut {

/// As users read them: "not-covered", "timeout". KilledBy::Nothing has an empty name.
llvm::StringRef verdictName(Verdict verdict);
llvm::StringRef killedByName(KilledBy killedBy);

llvm::json::Value toJSON(const Outcome &outcome);
bool fromJSON(const llvm::json::Value &value, Outcome &outcome, llvm::json::Path path);

/// The fields of the mutant and of its outcome, in one object.
llvm::json::Value toJSON(const Result &result);

llvm::json::Value toJSON(const TestRecord &test);

} // namespace guimut
