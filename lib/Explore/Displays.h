#pragma once

#include "Explore/Session.h"
#include "Platform/Display.h"

namespace guimut {

/// Runs jobs side by side, each with the program on a display that no other job has.
class Displays {
public:
  using Job = llvm::function_ref<llvm::Error(const Application &, size_t index)>;

  static llvm::Expected<Displays> make(DisplayOptions options);

  /// Starts the jobs in order, `atOnce` at a time. One that fails beside others is run again alone,
  /// for a program may refuse to run twice; it is an error if that fails too.
  llvm::Error run(const Application &application, size_t count, unsigned atOnce, Job job);

private:
  Displays(TemporaryFolder folder, DisplayOptions options)
      : folder(std::move(folder)), options(std::move(options)) {}
  llvm::Error runOn(Display &display, Application application, size_t index, Job job);

  TemporaryFolder folder;
  DisplayOptions options;
  std::vector<std::unique_ptr<Display>> displays;
};

/// One for each core; or one in all if the runs could meet in a folder or on the network.
unsigned usualJobs(const Permissions &permissions);

} // namespace guimut
