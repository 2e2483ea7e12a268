#pragma once

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// An error whose message is shown to the user as it stands, so it names the cause.
inline llvm::Error makeError(const llvm::Twine &message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), message);
}

} // namespace guimut
