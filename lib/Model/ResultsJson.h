#pragma once

#include "Model/Json.h"
#include "Model/Results.h"

namespace guimut {

/// As users read them: "not-covered", "timeout", "differs". KilledBy::Nothing has an empty name.
llvm::StringRef verdictName(Verdict verdict);
llvm::StringRef killedByName(KilledBy killedBy);
llvm::StringRef stateName(State state);

llvm::json::Value toJSON(const Outcome &outcome);
bool fromJSON(const llvm::json::Value &value, Outcome &outcome, llvm::json::Path path);

/// The fields of the mutant and of its outcome, in one object.
llvm::json::Value toJSON(const Result &result);
bool fromJSON(const llvm::json::Value &value, Result &result, llvm::json::Path path);

llvm::json::Value toJSON(const TestRecord &test);
bool fromJSON(const llvm::json::Value &value, TestRecord &test, llvm::json::Path path);

/// The "guimut-results" document.
std::string formatResults(const Results &results);

/// Reads what formatResults wrote. An error does not name the file.
llvm::Expected<Results> parseResults(llvm::StringRef document);

} // namespace guimut
