#include "Execute/Executor.h"

#include "Support/Parallel.h"

namespace guimut {

llvm::Error runInParallel(ExecutorsRef executors, size_t count,
                          llvm::function_ref<llvm::Error(Executor &, size_t)> job) {
  return runOnThreads(executors.size(), count,
                      [&](size_t thread, size_t index) { return job(*executors[thread], index); });
}

} // namespace guimut
