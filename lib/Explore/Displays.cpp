#include "Explore/Displays.h"

#include "Platform/Interrupt.h"
#include "Support/Error.h"
#include "Support/Parallel.h"

#include "llvm/Support/Threading.h"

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
  application.beforeStart = [&display] { display.reset(); };
  for (const auto &[name, value] : display.environment())
    application.environment[name] = value;
  return catchFileErrors([&] { return job(application, index); });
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
  if (used > 1)
    consumeError(runOnThreads(used, count, [&](size_t thread, size_t index) {
      llvm::Error error = runOn(*displays[thread], application, index, job);
      isDone[index] = !error;
      return error;
    }));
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
