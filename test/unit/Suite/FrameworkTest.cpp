#include "Suite/Frameworks/Framework.h"
#include "Suite/StepResult.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Framework, AProgramStaysWholeIfACaseCannotBeChosenAlone) {
  EXPECT_THAT(catch3Framework().parseList("operator*\nother\n"), ElementsAre("operator*", "other"));
  for (const char *list : {"operator*\noperator*=\n", "Same\nsame\n", "exclude:me\nother\n"})
    EXPECT_THAT(catch3Framework().parseList(list), IsEmpty()) << list;
  const std::string rule = std::string(79, '=') + "\n";
  auto doctestCases = [&](const std::string &names) {
    return doctestFramework().parseList("[doctest] listing all test case names\n" + rule + names +
                                        rule);
  };
  EXPECT_THAT(doctestCases("is it [so]?\nis it s?\n"), ElementsAre("is it [so]?", "is it s?"));
  EXPECT_THAT(doctestCases("a,b\na b\n"), IsEmpty());
  EXPECT_THAT(qtTestFramework().parseList("guimut: object A\nopens()\n"
                                          "guimut: object with other arguments B\n"),
              IsEmpty());
}

TEST(Framework, BoostTestsCasesAreTheEnabledLeaves) {
  EXPECT_THAT(boostTestFramework().parseList("A banner\nfirst*\noff \nouter*: a suite\n"
                                             "    inner*\n        one*: a star*\n        two \n"
                                             "    typed<pair<int_ char_>>*\n"),
              ElementsAre("first", "outer/inner/one", "outer/typed<pair<int_ char_>>"));
}

std::string reasonFor(const std::string &output, const std::string &ownName = "",
                      StepResult::Status status = StepResult::Failed) {
  guimut::Test test;
  test.program = ownName.empty() ? "" : "app";
  test.name = ownName.empty() ? "app" : caseName("app", ownName);
  const llvm::StringRef start = "fails on the original: ";
  const std::string reason =
      TestStatus::afterRun(TestStatus::Fails, test,
                           {.status = status, .summary = "ended", .output = output}, "log")
          .reason;
  EXPECT_EQ(TestStatus::briefly(reason), "fails on the original");
  return reason.substr(start.size(), reason.find(" (see log)") - start.size());
}

TEST(Reason, IsTheMessageOfTheCaseThatItIsAbout) {
  const char *output = "FAIL!  : A::opens() 'shown' returned FALSE. ()\n"
                       "   Loc: [/src/a.cpp(7)]\n"
                       "FAIL!  : A::saves(row) Compared values are not the same\n"
                       "   Actual   (saves): 0\n"
                       "   Expected (1)    : 1\n"
                       "   Loc: [/src/a.cpp(9)]\n"
                       "Totals: 0 passed, 2 failed\n";
  EXPECT_EQ(reasonFor(output), "opens: 'shown' returned FALSE. () at a.cpp:7");
  EXPECT_EQ(reasonFor(output, "saves"), "(row) Compared values are not the same Actual (saves): 0 "
                                        "Expected (1) : 1 at a.cpp:9");
  EXPECT_EQ(
      reasonFor("[ RUN      ] A.Opens\n/src/a.cpp:7: Failure\nValue of: shown\n"
                "  Actual: false\n/src/a.cpp:8: Failure\nlater\n[  FAILED  ] A.Opens (1 ms)\n",
                "A.Opens"),
      "Value of: shown Actual: false at a.cpp:7");
  EXPECT_EQ(reasonFor("QFATAL : A::opens() ASSERT: \"x\"\nFAIL!  : A::opens() Received a fatal\n",
                      "opens", StepResult::Crashed),
            "it ended, after ASSERT: \"x\"");
}

TEST(Reason, IsElseTheLastOutputThatTells) {
  EXPECT_EQ(reasonFor(""), "it ended");
  EXPECT_EQ(reasonFor("one\ntwo\nthree\n=====\n\n"), "it ended after printing \"two / three\"");
  EXPECT_EQ(reasonFor("\x1b[31mcannot open a\x1b[0m\nbye"),
            "it ended after printing \"cannot open a\"");
  EXPECT_LT(reasonFor(std::string(5000, 'x') + " \xff").size(), 700U);
}

} // namespace
} // namespace guimut
