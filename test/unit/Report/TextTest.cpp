#include "Sample.h"

#include "Report/Show.h"
#include "Report/Study.h"
#include "Report/Text.h"
#include "Report/Wording.h"

#include <gtest/gtest.h>

namespace guimut::sample {
namespace {

TEST(Terminal, SpellsWhatWouldSteerIt) {
  EXPECT_EQ(printable("a\tb\n\x1b[2J\xff é \u009b"), R"(a\tb\n\x1b[2J\xff é \u009b)");
  EXPECT_EQ(printableLine("\tcode\r"), "    code");
  EXPECT_EQ(shortened("日本語です", 6), "日本…");
}

TEST(Wording, OnlyAWholeScoreReadsAHundredPercent) {
  EXPECT_EQ(formatPercent(0.99999), "99.9%");
  EXPECT_EQ(formatPercent(1), "100.0%");
  EXPECT_EQ(formatPercent(std::nullopt), "n/a");
}

TEST(Wording, CutsLongValuesWhereTheyBeginToDiffer) {
  const std::string start = '"' + std::string(50, 'a');
  EXPECT_EQ(describeMismatch(mismatch("text", start + "b\"", start + "c\"")),
            "ok.text: …aaaaaaaaaab\" -> …aaaaaaaaaac\"");
}

TEST(Text, ListsWhatNeedsAttentionAndThenTheFigures) {
  EXPECT_EQ(formatText(campaign(), {}),
            R"(src/login.cpp:20:3: No test checks that ok is visible (1 mutant) [F-2242d4]
src/login.cpp:20:3: survived: change ok [SWI-2]
    ok.visible: true -> false

src/login.cpp:30:3: No test reaches this part of build (1 mutant) [F-e895fc]
src/login.cpp:30:3: not-covered: change ok [REW-3]
    no test reaches this line of build

src/login.cpp:40:3: brittle test: change ok [MWA-4]
    login fails
src/login.cpp:50:3: error: change ok [SWI-5]
    no display

To detect  mutants  killed  survived  not-covered  error  ignored  score
REW              3       1         0            1      0        1  50.0%
SWI              2       0         1            0      1        0   0.0%

To tolerate  mutants  killed  survived  robustness
MWA                1       1         0        0.0%

Left out: clock: is flaky
Score: 33.3% (1 caught, 2 missed)
Robustness: 0.0% (0 harmless changes tolerated, 1 broke a test)
)");
}

TEST(Text, LeavesOutOperatorsThatDidNotRun) {
  EXPECT_EQ(formatText(partialCampaign(), {}),
            R"(To detect  mutants  killed  survived  not-run   score
REW              2       1         0        1  100.0%

Not run: 2 operators with 3 mutants
Score: 100.0% (1 caught, 0 missed)
Robustness: n/a (no harmless change was put to the test)
)");
}

TEST(Text, GivesNoScoreWithoutMutantsAndAnIntervalForASample) {
  Results results;
  EXPECT_EQ(formatText(results, {}), "Score: n/a (no mutant counts towards it)\n");
  results.results = {result("REW-1", 1, Verdict::Killed), result("REW-2", 2, Verdict::Survived)};
  results.sampled = true;
  EXPECT_EQ(formatFigures(results, {}),
            "Score: 50.0% (1 caught, 1 missed; a sample, 95% interval 9.5% to 90.5%)\n");
}

TEST(Text, ColoursTheVerdict) {
  EXPECT_EQ(formatResultHeadline(result("REW-1", 1, Verdict::Survived), {.colour = true}),
            "\033[1msrc/login.cpp:1:3:\033[0m \033[31msurvived:\033[0m change ok "
            "\033[2m[REW-1]\033[0m\n");
}

TEST(Text, UsersTextSteersNeitherATerminalNorACiLog) {
  Result awkward = awkwardCampaign().results[0];
  awkward.outcome.reason = " ::error::boo\nsecond line";
  EXPECT_EQ(formatResultLines(awkward, {}),
            R"(a, b:%.cpp:1:1: survived: </script>&`[{%,\n::x\x1b\xff [REW-1]
    ' ::error::boo'
)");
}

MutantDetails shownSurvivor() {
  MutantDetails shown;
  shown.result = campaign().results[1];
  std::vector<Mismatch> &mismatches = shown.result.outcome.mismatches;
  mismatches[0].consequences = {mismatch("x", "1", "2")};
  mismatches.push_back(mismatch("text", R"("12:00")", R"("12:01\u001b")"));
  mismatches[1].rank = 2;
  mismatches[1].noise = true;
  mismatches[1].reason = "a clock";
  shown.patch = "--- a/x\n+++ b/x\n-\told\n+\tnew\n--- /dev/null\n+++ b/runtime.h\n";
  shown.log = "\x1b[31mPASS\n";
  shown.suggestion.advice = "Add this:";
  shown.suggestion.code = "QVERIFY(ok->isVisible());\n";
  shown.suggestion.headers = {"QWidget"};
  shown.suggestion.test = "login";
  shown.suggestion.file = "test.cpp";
  shown.suggestion.line = 7;
  return shown;
}

TEST(Show, GivesAllThatIsKnownOfAMutant) {
  EXPECT_EQ(formatMutant(shownSurvivor(), {}), R"(src/login.cpp:20:3: survived: change ok [SWI-2]

Cause:    ok.visible: true -> false
Operator: Set widget invisible
In:       build
Tests:    login

Patch
--- a/x
+++ b/x
-    old
+    new

Mismatches
Rank  Widget     Property  Expected  Actual  Entropy  First at
   1  window/ok  visible   true      false      0.00  login, step 2
      1 follows from it: ok (x)

Noise, which does not count:
Rank  Widget     Property  Expected  Actual       Entropy  Noise because
   2  window/ok  text      "12:00"   "12:01\x1b"     0.00  a clock

End of the output
| \x1b[31mPASS

Suggestion
Add this:

// Needs <QWidget>
QVERIFY(ok->isVisible());
)");
}

TEST(Show, GivesTheSameAsJson) {
  MutantDetails shown = shownSurvivor();
  const std::string document = formatMutantJson(shown);
  EXPECT_EQ(jsonAt(document, "format"), R"("guimut-mutant")");
  EXPECT_EQ(jsonAt(document, "cause"), R"("ok.visible: true -> false")");
  EXPECT_EQ(jsonAt(document, "suggestion"),
            R"({"advice":"Add this:","after":{"file":"test.cpp","line":7},)"
            R"("code":"QVERIFY(ok->isVisible());\n","headers":["QWidget"],)"
            R"("test":"login"})");
  shown.suggestion = {};
  EXPECT_EQ(jsonAt(formatMutantJson(shown), "suggestion"), "null");
}

TEST(Study, LeavesOutOperatorsThatDidNotRun) {
  const std::string study = formatStudy(partialCampaign(), {});
  EXPECT_EQ(llvm::StringRef(study).count("\nREW "), 2U);
  EXPECT_EQ(llvm::StringRef(study).count("SWI"), 0U);
}

TEST(Study, CountsWhatMutantsDoWhateverTheTestsSay) {
  Results results;
  auto add = [&](const char *id, Verdict verdict, State state) -> Outcome & {
    Outcome &outcome = results.results.emplace_back(result(id, 1, verdict)).outcome;
    outcome.state = state;
    return outcome;
  };
  add("SWI-1", Verdict::Killed, State::Differs).mismatches = {mismatch("visible", "true", "false")};
  add("SWI-2", Verdict::Survived, State::Differs).mismatches = {
      mismatch("visible", "true", "false")};
  add("SWI-3", Verdict::Survived, State::Same);
  add("REW-4", Verdict::NotCovered, State::Unknown);
  add("REW-5", Verdict::Invalid, State::Unknown);
  add("REW-6", Verdict::Killed, State::Unknown).dead = true;
  EXPECT_EQ(
      llvm::StringRef(formatStudy(results, {})).split("\n\nunobserved").first.str(),
      R"(Operator  mutants  unobserved  invalid  dead  GUI effect  visually equivalent  model-equivalent  redundant  efficiency  with state
REW             3           1        1     1           0                    0                 0          0        0.0%        0.0%
SWI             3           0        0     0           2                    1                 3          1       66.7%       66.7%
removing        6           1        1     1           2                    1                 3          1       40.0%       40.0%
total           6           1        1     1           2                    1                 3          1       40.0%       40.0%

Operator  P1       P2   P3       P4       P5       P5.1     P5.2
REW       n/a      n/a  n/a      n/a      n/a      n/a      n/a
SWI       yes 2/3  no   yes 2/3  yes 2/3  yes 1/3  yes 3/3  yes 1/3)");
}

} // namespace
} // namespace guimut::sample
