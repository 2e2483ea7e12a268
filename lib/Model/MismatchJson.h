#pragma once

#include "Model/Json.h"
#include "Model/Mismatch.h"

namespace guimut {

llvm::json::Value toJSON(const Mismatch &mismatch);
bool fromJSON(const llvm::json::Value &value, Mismatch &mismatch, llvm::json::Path path);

/// The value that a mismatch holds as JSON text.
llvm::json::Value parseValue(llvm::StringRef json);

} // namespace guimut
