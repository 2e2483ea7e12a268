#include "Evaluate/Verdict.h"
#include "Model/ResultsJson.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

/// The verdict for evidence that is given in words.
std::string verdictFor(llvm::StringRef words) {
  Evidence evidence;
  evidence.facts.reached = !words.contains("absent");
  evidence.facts.exercised = words.contains("exercised");
  evidence.facts.applied = words.contains("applied") || evidence.facts.exercised;
  evidence.facts.siteRan = words.contains("own-site");
  evidence.facts.anySiteRan = words.contains("-site");
  if (words.contains("refused"))
    evidence.facts.refusal = "no sibling";
  if (words.contains("broken"))
    evidence.facts.failure = "no effects";
  evidence.mustBeReached = !words.contains("own-build");
  evidence.failure = words.contains("crash") ? KilledBy::Crash : KilledBy::Nothing;
  evidence.state = words.contains("differs") ? State::Differs
                   : words.contains("same")  ? State::Same
                                             : State::Unknown;
  evidence.stateKills = words.contains("oracle");
  evidence.canBeEquivalent = words.contains("AAL");
  evidence.needsExercise = words.contains("AAL") || words.contains("REL");
  evidence.failedWithoutEffect = words.contains("fails-anyway");
  evidence.endedInEffect = words.contains("dies-in-effect");
  evidence.facts.endedInEffect = words.contains("exits-in-effect");
  Outcome outcome;
  decideVerdict(evidence, outcome);
  return llvm::StringRef(
             (verdictName(outcome.verdict) + " " + killedByName(outcome.killedBy)).str())
      .rtrim()
      .str();
}

TEST(Verdict, NothingCountsUnlessTheMutantWasLive) {
  EXPECT_EQ(verdictFor("absent own-build"), "not-covered");
  EXPECT_EQ(verdictFor("absent same"), "error");
  EXPECT_EQ(verdictFor("absent crash"), "error");
  EXPECT_EQ(verdictFor("absent own-build crash"), "error");
  EXPECT_EQ(verdictFor("broken crash"), "error");
}

TEST(Verdict, ASiteThatRunsOnlyAtTimesIsNoError) {
  EXPECT_EQ(verdictFor("absent other-site"), "not-exercised");
  EXPECT_EQ(verdictFor("absent own-site"), "error");
  EXPECT_EQ(verdictFor("absent other-site crash"), "error");
}

TEST(Verdict, ARefusalMattersOnlyIfTheEffectHeldNowhere) {
  EXPECT_EQ(verdictFor("refused crash"), "invalid");
  EXPECT_EQ(verdictFor("refused applied crash"), "killed crash");
  EXPECT_EQ(verdictFor("refused exercised same"), "survived");
}

TEST(Verdict, OnlyAChangeThatTookEffectKills) {
  EXPECT_EQ(verdictFor("fails-anyway"), "invalid");
  EXPECT_EQ(verdictFor("REL applied fails-anyway"), "not-exercised");
  EXPECT_EQ(verdictFor("REL exercised fails-anyway same"), "survived");
  EXPECT_EQ(verdictFor("REL applied differs oracle"), "not-exercised");
  EXPECT_EQ(verdictFor("differs oracle"), "not-exercised");
  EXPECT_EQ(verdictFor("exercised dies-in-effect"), "invalid");
  EXPECT_EQ(verdictFor("exercised dies-in-effect crash"), "killed crash");
  EXPECT_EQ(verdictFor("exits-in-effect"), "invalid");
}

TEST(Verdict, StateKillsOnlyWhenItIsTheOracle) {
  EXPECT_EQ(verdictFor("applied differs"), "survived");
  EXPECT_EQ(verdictFor("applied differs oracle"), "killed state");
  EXPECT_EQ(verdictFor("applied differs oracle crash"), "killed crash");
  EXPECT_EQ(verdictFor("exercised same oracle"), "survived");
}

TEST(Verdict, AnEmptyDiffAloneIsNeverEquivalence) {
  EXPECT_EQ(verdictFor("AAL exercised same"), "equivalent");
  EXPECT_EQ(verdictFor("AAL applied same"), "not-exercised");
  EXPECT_EQ(verdictFor("AAL same"), "not-exercised");
  EXPECT_EQ(verdictFor("AAL exercised"), "survived");
  EXPECT_EQ(verdictFor("AAL exercised differs"), "survived");
  EXPECT_EQ(verdictFor("exercised same"), "survived");
}

} // namespace
} // namespace guimut
