#pragma once

#include "Campaign/Layout.h"
#include "Campaign/Running/RuntimeLog.h"
#include "Campaign/Running/StepRun.h"
#include "Config/Settings.h"
#include "Process/Display.h"
#include "Process/TemporaryFolder.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <deque>

namespace guimut {

struct RunRequest {
  const Test &test;
  /// The workspace's copy of the root.
  fs::path sources;
  double timeout;
  /// Empty for the original.
  std::vector<std::string> mutants = {};
  bool traced = false;
  bool pictured = false;
  bool stopAtFailure = false;
};

/// One run of one test. Its traces and pictures go with it.
struct TestRun : StepResult {
  explicit TestRun(TemporaryFolder folder) : folder(std::move(folder)) {}

  fs::path traces() const { return folder.path() / "traces"; }
  fs::path pictures() const { return folder.path() / "pictures"; }

  TemporaryFolder folder;
  double seconds = 0;
  RuntimeLog log;
  /// Why the traces are missing or incomplete.
  std::string traceProblem;
};

/// Runs tests one after another on a display of its own, each in a new home.
class Worker {
public:
  Worker(const Layout &layout, fs::path root, const Settings &settings)
      : layout(layout), root(std::move(root)), settings(settings) {}

  /// A failing test is a TestRun. An error is trouble on guimut's side, and ends the campaign.
  llvm::Expected<TestRun> run(const RunRequest &request);

  /// Undoes what the test is known to leave in the workspace, which could fool its next run.
  llvm::Error tidy(const Test &test, const fs::path &sources) const;

private:
  llvm::Error startDisplay();
  llvm::Expected<std::vector<Descriptor>> lock(const Test &test) const;
  llvm::Expected<Environment> environmentFor(const RunRequest &request, const TestRun &run) const;
  llvm::Error runSteps(const RunRequest &request, TestRun &run) const;

  const Layout &layout;
  fs::path root;
  const Settings &settings;
  std::optional<TemporaryFolder> displayFolder;
  std::unique_ptr<Display> display;
};

using Workers = std::deque<Worker>;

/// Calls `job` for each index from 0, with one thread per worker. The first error stops new jobs.
llvm::Error shareOut(Workers &workers, size_t count,
                     llvm::function_ref<llvm::Error(Worker &, size_t)> job);

} // namespace guimut
