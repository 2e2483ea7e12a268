#include "Platform/Display.h"
#include "Platform/Interrupt.h"
#include "Platform/TemporaryFolder.h"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include <sys/wait.h>

namespace guimut {
namespace {

using testing::HasSubstr;

Ending runShell(const std::string &script, Launch launch = {}) {
  launch.arguments = shellCommand(script);
  return cantFail(runProcess(std::move(launch)));
}

bool isRunning(pid_t process) { return kill(process, 0) == 0; }

/// Prints the id of a child that has left the session and ignores SIGTERM.
const std::string stubbornChild = "setsid sh -c 'trap \"\" TERM; echo $$; exec sleep 600' & ";

TEST(Process, GetsItsFolderAndEnvironment) {
  setenv("DROPPED", "1", 1);
  const Ending ending =
      runShell("pwd; echo $GIVEN ${DROPPED-unset} >&2; read none || exit 3",
               {.folder = "/usr", .environment = {{"GIVEN", "a"}, {"DROPPED", {}}}});
  EXPECT_EQ(ending.output, "/usr\na unset\n");
  EXPECT_EQ(ending.describe(), "exited with code 3");
}

TEST(Process, TellsACrashAndAMissingProgram) {
  EXPECT_EQ(runShell("kill -SEGV $$").describe(), "ended by signal 11 (Segmentation fault)");
  EXPECT_EQ(toString(runProcess({.arguments = {"no-such-program"}}).takeError()),
            "cannot run no-such-program: No such file or directory");
}

TEST(Process, KeepsTheEndsOfAFloodAndSeesEveryLine) {
  unsigned lines = 0;
  const Ending ending = runShell("echo first; seq 500000; printf last",
                                 {.outputLimit = 100, .onLine = [&](llvm::StringRef) {
                                    ++lines;
                                    return false;
                                  }});
  EXPECT_EQ(lines, 500002U);
  EXPECT_THAT(ending.output, testing::MatchesRegex("first\n.*bytes left out.*500000\nlast"));
  EXPECT_LT(ending.output.size(), 150U);
}

TEST(Process, TimesOutInAnEndlessFlood) {
  EXPECT_EQ(runShell("yes", {.timeout = 0.1}).kind, Ending::TimedOut);
}

TEST(Process, EndsADetachedChildThatIgnoresSigterm) {
  const Ending ending =
      runShell(stubbornChild + "wait", {.onLine = [](llvm::StringRef) { return true; }});
  EXPECT_FALSE(isRunning(std::stoi(ending.output)));
}

TEST(Process, LeavesADaemonRunningUntilItsObjectGoes) {
  auto process = cantFail(Process::start({.arguments = shellCommand("sleep 600 & echo $!")}));
  const pid_t daemon = std::stoi(cantFail(process->wait()).output);
  EXPECT_TRUE(isRunning(daemon));
  process.reset();
  EXPECT_FALSE(isRunning(daemon));
}

TEST(Process, DoesNotOutliveAKilledParent) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const fs::path note = folder.path() / "id";
  EXPECT_EXIT(runShell(stubbornChild + "wait", {.onLine =
                                                    [&](llvm::StringRef id) {
                                                      cantFail(writeFile(note, id));
                                                      return raise(SIGKILL) == 0;
                                                    }}),
              testing::KilledBySignal(SIGKILL), "");
  const pid_t child = std::stoi(cantFail(readFile(note)));
  for (int tries = 0; tries < 600 && isRunning(child); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  EXPECT_FALSE(isRunning(child));
}

TEST(Process, AnInterruptEndsTheWait) {
  auto interrupted = [] {
    catchInterrupts();
    auto ending = runProcess({.arguments = shellCommand("echo ready; sleep 600"),
                              .onLine = [](llvm::StringRef) { return raise(SIGINT) != 0; }});
    fputs(toString(ending.takeError()).c_str(), stderr);
    _exit(interruptSignal());
  };
  EXPECT_EXIT(interrupted(), testing::ExitedWithCode(SIGINT), "interrupted");
}

TEST(Display, IsPrivateAndForgetsTheLastTest) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const auto display = cantFail(Display::start(folder.path(), {.screen = "800x600"}));
  const Launch there = {.environment = display->environment()};
  EXPECT_FALSE(runShell("XAUTHORITY=/dev/null xdotool getmouselocation", there).succeeded());
  EXPECT_TRUE(runShell("xdotool mousemove 5 5", there).succeeded());
  EXPECT_TRUE(display->reset());
  EXPECT_THAT(runShell("xdotool getmouselocation", there).output, HasSubstr("x:400 y:300"));
  EXPECT_TRUE(runShell("xdotool keydown shift", there).succeeded());
  EXPECT_FALSE(display->reset());
}

TEST(Display, WaitsForItsWindowManager) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  EXPECT_TRUE(cantFail(Display::start(folder.path(), {.windowManager = "openbox"}))->isAlive());
  EXPECT_EQ(toString(Display::start(folder.path(), {.windowManager = "false"}).takeError()),
            "the window manager 'false' did not take over the display");
}

} // namespace
} // namespace guimut
