#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// Gives what std::filesystem throws as an error, for an exception cannot leave a thread.
llvm::Error catchFileErrors(llvm::function_ref<llvm::Error()> job);

/// Calls `job` for each index below `count`, in order, on so many threads. The first error stops
/// new jobs.
llvm::Error runOnThreads(size_t threads, size_t count,
                         llvm::function_ref<llvm::Error(size_t thread, size_t index)> job);

} // namespace guimut
