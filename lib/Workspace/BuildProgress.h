#pragma once

#include "Model/Work.h"

#include "llvm/ADT/StringRef.h"

namespace guimut {

/// Advances the work if the line of a build's output begins with Ninja's "[3/40]", or with the
/// "[ 7%]" of CMake's Makefiles.
void followBuild(llvm::StringRef line, Work &work);

} // namespace guimut
