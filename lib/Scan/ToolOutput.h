#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// What a short-lived tool such as pkg-config prints, without the space around it.
llvm::Expected<std::string> toolOutput(llvm::ArrayRef<llvm::StringRef> command);

} // namespace guimut
