#include "Strengthen/Inspection.h"
#include "Strengthen/Instrument.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;

const std::string definitions = R"(S a {"scope":-1,"handle":0}
S b {"scope":0,"handle":-1,"text":"ok"}
T v {"code":"visible"}
)";

std::vector<std::string> differences(const std::string &original, const std::string &other) {
  InspectionReader reader;
  std::vector<std::string> found;
  compareRuns(reader.read({definitions + original}), reader.read({definitions + other}),
              [&](const InspectedDifference &one) {
                found.push_back(std::to_string(one.pass.place) + " " + one.question.first->text +
                                " " + one.original.str() + " " + one.other.str());
              });
  return found;
}

TEST(Inspection, ADifferenceLastsUntilTheAnswersAgree) {
  EXPECT_THAT(differences("P 1 0\nA 1 0 true\nE \nP 2 0\nE \nP 3 0\nA 1 0 false\nE \n",
                          "P 1 0\nA 1 0 false\nE \nP 2 0\nE \nP 3 0\nE \n"),
              ElementsAre("1 ok true false", "2 ok true false"));
}

TEST(Inspection, OnlyTheOriginalsQuestionsCount) {
  EXPECT_THAT(differences("P 1 0\nA 1 0 true\nE \nP 2 0\nA 1 0 \nE \n",
                          "P 1 0\nA 0 0 true\nE \nP 2 0\nE \n"),
              ElementsAre("1 ok true "));
}

TEST(Inspection, RunsAreComparedOnlyWhileTheyGoOneWay) {
  EXPECT_THAT(differences("P 1 0\nA 1 0 true\nE \n", "P 2 0\nA 1 0 false\nE \n"), ElementsAre());
}

TEST(Inspection, APassThatWasCutShortOrIsGarbledSaysNothing) {
  EXPECT_THAT(differences("P 1 0\nA 1 0 true\nE \n", "P 1 0\nA 7 9 1\nS c {\n\nA 1 0 fal"),
              ElementsAre());
}

TEST(Inspection, NoAnswerOutlivesItsProcess) {
  InspectionReader reader;
  const Inspection run =
      reader.read({definitions + "X \"hunter2\"\nP 1 0\nA 1 0 true\nE \n", "P 2 0\nE \n"});
  EXPECT_EQ(run.size(), 2U);
  EXPECT_TRUE(answersAfter(run, Phase::Reached).empty());
  EXPECT_THAT(reader.passwords(), ElementsAre("hunter2"));
}

TEST(Blame, FindsTheLinesThatCompilersAndFrameworksName) {
  EXPECT_THAT(
      linesNamedIn(
          "../tests/a.cpp:3:1: error\n Loc: [/x/a.cpp(14)]\ntests/data.cpp:9: Failure\na.cpp.o",
          "tests/a.cpp"),
      ElementsAre(3, 14));
}

} // namespace
} // namespace guimut
