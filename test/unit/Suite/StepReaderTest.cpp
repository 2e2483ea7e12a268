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

TEST(StepReader, KeepsAFailureFromTheMiddleOfAFlood) {
  const std::string failure = "FAIL!  : Login::saves() It is lost\n   Loc: [login.cpp(7)]\n",
                    all = "first\n" + failure + "QWARN  : Login::loads() noise\nlast\n";
  EXPECT_EQ(readStep({}, exitWith(1, all)).output, all);
  const Step step;
  StepReader reader(step, "");
  for (const llvm::StringRef line : llvm::split(all, '\n'))
    reader.readLine(line);
  EXPECT_EQ(reader.finish(exitWith(1, "first\nlast\n")).output,
            "first\nlast\n\n[From what was left out:]\n" + failure);
}

TEST(StepReader, ACaseThatMayFailNeitherStopsARunNorIsBlamed) {
  const Step step = {.cases = {"expected", "real"}, .mayFail = {"expected"}};
  StepReader reader(step, "");
  reader.readLine("a.cpp(3): error: in \"expected\": check false has failed");
  EXPECT_EQ(reader.failuresSoFar(), 0U);
  reader.readLine("a.cpp(5): \x1b[4;31;49mfatal error: in \"real\": no\x1b[0;39;49m");
  EXPECT_EQ(reader.failuresSoFar(), 1U);
  EXPECT_THAT(reader.finish(exitWith(201)).failedCases, testing::ElementsAre("real"));
}

TEST(StepReader, WaitsForDoctestToSayWhetherAFailureCounts) {
  const Step step;
  StepReader reader(step, "");
  for (const char *line :
       {"TEST CASE:  allowed", "a.cpp:3: ERROR: no", "TEST CASE:  allowed",
        "Allowed to fail so marking it as not failed", "TEST CASE:  real", "a.cpp:5: ERROR: no"}) {
    reader.readLine(line);
    EXPECT_EQ(reader.failuresSoFar(), 0U) << line;
  }
  reader.readLine("TEST CASE:  next");
  EXPECT_EQ(reader.failuresSoFar(), 1U);
  EXPECT_THAT(reader.finish(exitWith(1)).failedCases, testing::ElementsAre("real"));
}

TEST(StepReader, SpellsANameAsTheListOfCasesDoes) {
  const std::string rule(79, '-'), dots(79, '.');
  const std::string output = rule + "\nScenario: a long-\n          word\n  Given: it\n" + rule +
                             "\na.cpp:1\n" + dots + "\n\na.cpp:2: FAILED:\n";
  EXPECT_THAT(
      readStep({.cases = {"Scenario: a", "Scenario: a longword"}}, exitWith(1, output)).failedCases,
      testing::ElementsAre("Scenario: a longword"));
  EXPECT_THAT(
      readStep({.cases = {"A::opens", "B::opens"}}, exitWith(1, "FAIL!  : B::opens(a::b) no\n"))
          .failedCases,
      testing::ElementsAre("B::opens"));
}

} // namespace
} // namespace guimut
