#include "Explore/Displays.h"

#include "Platform/Interrupt.h"
#include "Support/Error.h"

#include "llvm/Support/Threading.h"

#include <atomic>
#include <thread>

namespace guimut {

unsigned usualJobs(const Permissions &permissions) {
  constexpr unsigned mostByDefault = 16;
  return permissions.write.empty() && !permissions.network && !permissions.noSandbox
             ? std::min(llvm::hardware_concurrency().compute_thread_count(), mostByDefault)
             : 1;
}

llvm::Expected<Displays> Displays::make(DisplayOptions options) {
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make("guimut-displays");
  if (!folder)
    return folder.takeError();
  return Displays(std::move(*folder), std::move(options));
}

llvm::Error Displays::runOn(Display &display, Application application, size_t index, Job job) {
  display.reset();
  for (const auto &[name, value] : display.environment())
    application.environment[name] = value;
  try {
    return job(application, index);
  } catch (const fs::filesystem_error &problem) {
    return makeError(problem.path1().string() + ": " + problem.code().message());
  }
}

llvm::Error Displays::run(const Application &application, size_t count, unsigned atOnce, Job job) {
  const size_t used = std::min<size_t>(count, atOnce);
  while (displays.size() < used) {
    const fs::path own = folder.path() / std::to_string(displays.size());
    fs::create_directory(own);
    llvm::Expected<std::unique_ptr<Display>> display = Display::start(own, options);
    if (!display)
      return display.takeError();
    displays.push_back(std::move(*display));
  }
  std::vector<char> isDone(count);
  if (used > 1) {
    std::atomic<size_t> next = 0;
    const auto work = [&](Display &display) {
      for (size_t index = 0; (index = next++) < count;)
        if (isDone[index] = !errorToBool(runOn(display, application, index, job)); !isDone[index])
          next = count;
    };
    std::vector<std::jthread> threads;
    threads.reserve(used);
    for (size_t index = 0; index < used; ++index)
      threads.emplace_back(work, std::ref(*displays[index]));
  }
  for (size_t index = 0; index < count; ++index) {
    if (interruptSignal())
      return makeError("interrupted");
    if (!isDone[index])
      if (llvm::Error error = runOn(*displays.front(), application, index, job))
        return error;
  }
  return llvm::Error::success();
}

} // namespace guimut
