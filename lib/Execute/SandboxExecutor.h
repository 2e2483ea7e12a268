#pragma once

#include "Execute/Executor.h"
#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"
#include "Workspace/Workspace.h"

#include <mutex>

namespace guimut {

/// Those that each program shows on the original, by its name. Learning them takes a run under the
/// probe, so the executors of one process share them.
class KnownPasswords {
public:
  std::optional<std::vector<std::string>> of(const std::string &program) {
    const std::lock_guard guard(mutex);
    const auto found = byProgram.find(program);
    return found == byProgram.end() ? std::nullopt : std::optional(found->second);
  }
  void set(const std::string &program, std::vector<std::string> passwords) {
    const std::lock_guard guard(mutex);
    byProgram[program] = std::move(passwords);
  }

  /// Held during that run, so that the others wait for it and do not repeat it.
  std::mutex learning;

private:
  std::mutex mutex;
  std::map<std::string, std::vector<std::string>> byProgram;
};

/// Runs tests one after another on a display of its own, each in a new sandbox. Executors in other
/// threads and processes use the same workspaces, and file locks keep them out of each other's way.
class SandboxExecutor : public Executor {
public:
  /// `shared` has been built. `isOnlyOne` if no other executor, in any process, uses it.
  SandboxExecutor(const OutputLayout &layout, const Settings &settings, const Workspace &shared,
                  bool isOnlyOne,
                  std::shared_ptr<KnownPasswords> passwords = std::make_shared<KnownPasswords>())
      : layout(layout), settings(settings), shared(shared), isOnlyOne(isOnlyOne),
        passwords(std::move(passwords)) {}

  llvm::Expected<RunResult> run(const RunRequest &request) override;
  llvm::Expected<BuildResult> build(const BuildRequest &request) override;

private:
  const Workspace &workspaceOf(const RunRequest &request) const {
    return request.ownBuild ? *request.ownBuild : shared;
  }
  llvm::Error learnPasswords(const RunRequest &request);
  llvm::Expected<RunResult> runUndisturbed(const RunRequest &request);
  llvm::Expected<std::vector<Descriptor>> lock(llvm::ArrayRef<std::string> names, bool alone) const;
  llvm::Expected<bool> restore(const Workspace &workspace) const;
  llvm::Error prepareDisplay(const DisplayOptions &options);
  llvm::Expected<RunResult> runOnDisplay(const RunRequest &request);
  FileUse takeWatched();

  const OutputLayout &layout;
  const Settings &settings;
  const Workspace &shared;
  bool isOnlyOne;
  std::shared_ptr<KnownPasswords> passwords;
  std::optional<FileWatch> watch;
  struct OwnDisplay {
    std::optional<TemporaryFolder> folder;
    std::unique_ptr<Display> server;
  };
  /// By their screens and window managers. Each starts when a test first needs it.
  std::map<std::pair<std::string, std::string>, OwnDisplay> displays;
  /// That of the last run.
  Display *display = nullptr;
};

} // namespace guimut
