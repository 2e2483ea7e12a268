#include "Suite/StepResult.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

#include <csignal>

namespace guimut {
namespace {

StepResult readStep(const Step &step, const Ending &ending) {
  StepReader reader(step, "");
  for (const llvm::StringRef line : llvm::split(ending.output, '\n'))
    reader.readLine(line);
  return reader.finish(ending);
}

Ending exitWith(int code, const std::string &output = "") { return {Ending::Exited, code, output}; }

TEST(StepReader, GoesByTheExit) {
  EXPECT_EQ(readStep({}, exitWith(0)).status, StepResult::Passed);
  EXPECT_EQ(readStep({}, exitWith(3)).summary, "exited with code 3");
  EXPECT_EQ(readStep({}, exitWith(128 + SIGSEGV)).status, StepResult::Crashed);
  EXPECT_EQ(readStep({}, {Ending::Signalled, SIGABRT, ""}).status, StepResult::Crashed);
  EXPECT_EQ(readStep({}, {Ending::TimedOut, 0, ""}).status, StepResult::TimedOut);
  EXPECT_EQ(readStep({.skipCode = 77}, exitWith(77)).status, StepResult::Skipped);
}

TEST(StepReader, PatternsOverruleTheExit) {
  const Step step = {.passPatterns = {"all good"}, .failPatterns = {"leak"}};
  EXPECT_EQ(readStep(step, exitWith(1, "x\nall good\n")).status, StepResult::Passed);
  EXPECT_EQ(readStep(step, exitWith(0)).summary, "did not print its pass pattern");
  EXPECT_EQ(readStep(step, exitWith(0, "all good\nleak")).summary, "printed its failure pattern");
}

TEST(StepReader, WillFailTurnsAFailureRoundButNotACrash) {
  const Step step = {.willFail = true};
  EXPECT_EQ(readStep(step, exitWith(1)).status, StepResult::Passed);
  EXPECT_EQ(readStep(step, exitWith(0)).status, StepResult::Failed);
  EXPECT_EQ(readStep(step, {Ending::Signalled, SIGSEGV, ""}).status, StepResult::Crashed);
}

TEST(StepReader, NamesTheCasesThatFailed) {
  EXPECT_THAT(readStep({}, exitWith(1, "FAIL!  : Login::saves() Compared values differ\n"
                                       "[  FAILED  ] Login.Loads (3 ms)\n"))
                  .failedCases,
              testing::ElementsAre("saves", "Login.Loads"));
}

} // namespace
} // namespace guimut
