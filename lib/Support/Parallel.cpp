#include "Support/Parallel.h"

#include "Support/Error.h"

#include <atomic>
#include <filesystem>
#include <mutex>
#include <thread>

namespace guimut {

llvm::Error catchFileErrors(llvm::function_ref<llvm::Error()> job) {
  try {
    return job();
  } catch (const std::filesystem::filesystem_error &problem) {
    return makeError(problem.path1().string() + ": " + problem.code().message());
  }
}

llvm::Error runOnThreads(size_t threads, size_t count,
                         llvm::function_ref<llvm::Error(size_t thread, size_t index)> job) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::optional<std::string> firstFailure;
  const auto work = [&](size_t thread) {
    for (size_t index = 0; (index = next++) < count;)
      if (llvm::Error failure = catchFileErrors([&] { return job(thread, index); })) {
        const std::lock_guard guard(mutex);
        firstFailure = firstFailure.value_or(toString(std::move(failure)));
        next = count;
      }
  };
  std::vector<std::thread> running;
  while (running.size() < std::min(threads, count))
    running.emplace_back(work, running.size());
  for (std::thread &thread : running)
    thread.join();
  return firstFailure ? makeError(*firstFailure) : llvm::Error::success();
}

} // namespace guimut
