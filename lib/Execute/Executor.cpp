#include "Execute/Executor.h"

#include "Support/Error.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace guimut {

llvm::Error runInParallel(ExecutorsRef executors, size_t count,
                          llvm::function_ref<llvm::Error(Executor &, size_t)> job) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::optional<std::string> firstFailure;
  auto attempt = [&](Executor &executor, size_t index) -> llvm::Error {
    try {
      return job(executor, index);
    } catch (const fs::filesystem_error &problem) {
      return makeError(problem.path1().string() + ": " + problem.code().message());
    }
  };
  auto work = [&](Executor &executor) {
    for (size_t index = 0; (index = next++) < count;)
      if (llvm::Error failure = attempt(executor, index)) {
        const std::lock_guard guard(mutex);
        firstFailure = firstFailure.value_or(toString(std::move(failure)));
        next = count;
      }
  };
  std::vector<std::thread> threads;
  for (const std::unique_ptr<Executor> &executor : executors)
    if (threads.size() < count)
      threads.emplace_back(work, std::ref(*executor));
  for (std::thread &thread : threads)
    thread.join();
  return firstFailure ? makeError(*firstFailure) : llvm::Error::success();
}

} // namespace guimut
