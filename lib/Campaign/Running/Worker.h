#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Running/FileWatch.h"
#include "Campaign/Running/RuntimeLog.h"
#include "Campaign/Running/StepRun.h"
#include "Config/Settings.h"
#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <deque>

namespace guimut {

struct RunRequest {
  const Test &test;
  const Workspace &workspace;
  double timeout;
  /// Empty for the original.
  std::vector<std::string> mutants = {};
  bool traced = false;
  bool pictured = false;
  bool stopAtFailure = false;
  /// With a watch on the copy's root, the test runs alone and all that it uses is noted.
  FileWatch *watch = nullptr;
  /// The output is to be read and not kept, so the secrets stay in it.
  bool verbatim = false;
  /// For a case: the test that runs the whole program.
  const Test *program = nullptr;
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
  std::vector<std::string> passwords;
  /// It ran alone, and left the workspace changed.
  bool leftChanges = false;
  /// With a watch.
  Uses uses;
  FileUse watched;
};

/// Runs tests one after another on a display of its own. Each run starts from the same state: a new
/// sandbox and home, and the workspace as its build left it.
class Worker {
public:
  /// `isOnlyOne` if no other worker, in any process, uses the workspaces.
  Worker(const Layout &layout, const Settings &settings, bool isOnlyOne)
      : layout(layout), settings(settings), isOnlyOne(isOnlyOne) {}

  /// A failing test is a TestRun. An error is trouble on guimut's side, and ends the campaign.
  llvm::Expected<TestRun> run(const RunRequest &request);

private:
  llvm::Error startDisplay();
  llvm::Expected<std::vector<Descriptor>> lock(llvm::ArrayRef<std::string> names, bool alone) const;
  llvm::Expected<bool> restore(const Workspace &workspace) const;
  llvm::Expected<TestRun> runOnDisplay(const RunRequest &request);
  llvm::Expected<TestRun> runUndisturbed(const RunRequest &request);
  llvm::Error learnPasswords(const RunRequest &request);
  void readRecords(const RunRequest &request, TestRun &run);
  llvm::Expected<Environment> environmentFor(const RunRequest &request, const TestRun &run) const;
  llvm::Error runSteps(const RunRequest &request, TestRun &run) const;

  const Layout &layout;
  const Settings &settings;
  bool isOnlyOne;
  /// Those that each program has on the original, by its name. They are never stored.
  std::map<std::string, std::vector<std::string>> passwords;
  std::optional<TemporaryFolder> displayFolder;
  std::unique_ptr<Display> display;
};

using Workers = std::deque<Worker>;

/// Calls `job` for each index from 0, with one thread per worker. The first error stops new jobs.
llvm::Error shareOut(Workers &workers, size_t count,
                     llvm::function_ref<llvm::Error(Worker &, size_t)> job);

} // namespace guimut
