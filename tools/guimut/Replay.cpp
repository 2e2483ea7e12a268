#include "Command.h"
#include "PermissionOptions.h"
#include "Progress.h"

#include "Explore/Replay.h"
#include "Platform/Display.h"
#include "Platform/Interrupt.h"
#include "ProbeHost/ProbeBuild.h"
#include "ProbeHost/Recording.h"
#include "Support/Error.h"
#include "Support/Text.h"

namespace guimut {
namespace {

struct ReplayFlags {
  std::vector<std::string> paths;
  std::optional<unsigned> timeout;
  bool visible = false;
  Permissions permissions;
};

} // namespace

static llvm::Expected<int> replayAll(const std::vector<SavedTest> &tests, bool visible,
                                     Application application) {
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make("guimut-replay");
  if (!folder)
    return folder.takeError();
  std::unique_ptr<Display> display;
  if (!(visible || isBeingRecorded()) || !hasDisplay()) {
    if (llvm::Error error = Display::start(folder->path()).moveInto(display))
      return error;
    application.environment = display->environment();
  }
  size_t failed = 0;
  int crash = 0;
  for (const SavedTest &test : tests) {
    if (display)
      display->reset();
    auto failure = replay(test, application, tests.size() > 1 ? test.file.stem().string() : "");
    if (!failure)
      return failure.takeError();
    if (!*failure)
      continue;
    ++failed;
    crash = (*failure)->signal;
    (llvm::outs() << (*failure)->message << "\n").flush();
  }
  llvm::outs() << tests.size() - failed << " of " << counted(tests.size(), "test") << " passed\n";
  // A lone test reports a crash as a shell would, so that a harness can tell it from a failure.
  return tests.size() == 1 && crash ? 128 + crash : failed > 0;
}

static llvm::Expected<int> runReplay(const ReplayFlags &flags,
                                     const std::vector<std::string> &words) {
  if (flags.paths.empty() || words.empty())
    return makeError("replay needs tests and a program, as in: guimut replay tests/ -- ./app");
  std::vector<SavedTest> tests;
  for (const std::string &path : flags.paths) {
    llvm::Expected<std::vector<SavedTest>> more = readTests(path);
    if (!more)
      return more.takeError();
    llvm::append_range(tests, *more);
  }
  Application application{words};
  if (llvm::Error error =
          settleAndCheck(flags.permissions).moveInto(application.sandbox.permissions))
    return error;
  application.timeout = flags.timeout.value_or(application.timeout);
  catchInterrupts();
  if (Progress progress(false);
      llvm::Error error = probesForCommand(words, progress).moveInto(application.probes))
    return error;
  return replayAll(tests, flags.visible, application);
}

void defineReplay(Command &command) {
  auto flags = std::make_shared<ReplayFlags>();
  command.describe("Run saved GUI tests on a program; exit 1 if a step fails",
                   "  guimut replay tests/paths-0001.yaml -- ./calculator\n"
                   "  guimut record -o traces -- guimut replay tests/ -- ./calculator");
  command.option("TEST", "", flags->paths, "Test files, or folders of them");
  command.option("--timeout", "SECONDS", flags->timeout,
                 "A start or a step that takes longer is a hang (default: 20)");
  command.flag("--visible", flags->visible, "Use the current display, not an Xvfb");
  addPermissionOptions(command, flags->permissions);
  command.takesTrailingWords = true;
  command.action = [flags](const auto &words) { return runReplay(*flags, words); };
}

} // namespace guimut
