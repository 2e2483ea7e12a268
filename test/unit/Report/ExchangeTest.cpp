#include "Sample.h"

#include "Model/JsonFields.h"
#include "Model/ResultsJson.h"
#include "Report/Exchange/Formats.h"
#include "Report/Json.h"

#include <gtest/gtest.h>

namespace guimut::sample {
namespace {

/// From the first `start` to the end of the text.
std::string from(llvm::StringRef text, llvm::StringRef start) {
  return text.substr(text.find(start)).str();
}

TEST(Json, HoldsTheFiguresAndEachMutant) {
  const std::string document = formatResults(campaign());
  EXPECT_EQ(document.substr(0, document.find(R"( "findings")")), R"({
 "format": "guimut-results",
 "version": 1,
 "score": 0.33333333333333331,
 "caught": 1,
 "missed": 2,
 "robustness": 0,
 "sampled": false,
)");
  EXPECT_EQ(
      jsonAt(document, "findings 0"),
      R"({"advice":"Find ok in its window, and check that it is visible.","column":3,)"
      R"("cosmetic":false,"end_column":9,"end_line":20,"file":"src/login.cpp","id":"F-2242d4",)"
      R"("line":20,"mutants":["SWI-2"],"title":"No test checks that ok is visible",)"
      R"("widget":"ok"})");
  EXPECT_EQ(jsonAt(document, "operators 0"),
            R"({"operator":"REW","score":0.5,"tests_should":"detect","verdicts":{"equivalent":0,)"
            R"("error":0,"ignored":1,"invalid":0,"killed":1,"not-covered":1,"not-exercised":0,)"
            R"("not-run":0,"survived":0}})");
  EXPECT_EQ(jsonAt(document, "tests"),
            R"([{"name":"login","seconds":0},{"name":"clock","problem":"is flaky","seconds":0}])");
  EXPECT_EQ(jsonAt(document, "mutants 0"),
            R"({"class":"","column":3,"description":"change ok","end_column":9,"end_line":10,)"
            R"("file":"src/login.cpp","function":"build","id":"REW-1","killed_by":"test",)"
            R"("killing_test":"login","line":10,"mismatches":[],"operator":"REW","seconds":0.25,)"
            R"("state":"unknown","subject":"widget","tests":["login"],"tests_should":"detect",)"
            R"("toolkit":"none","toolkit_class":"","verdict":"killed","widget":"ok"})");
  EXPECT_EQ(jsonAt(document, "mutants 1 mismatches 0 actual"), "false");
  EXPECT_EQ(jsonAt(document, "mutants 5 ignored"), R"("decoration")");
}

TEST(Json, KeepsUsersTextButForInvalidBytes) {
  EXPECT_EQ(jsonAt(formatResults(awkwardCampaign()), "mutants 0 description"),
            R"("</script>&`[{%,\n::x\u001b)"
            "\ufffd\"");
}

TEST(JUnit, FailsACaseForEachMisjudgedMutant) {
  EXPECT_EQ(formatJUnit(campaign(), noRecords()), R"(<?xml version="1.0"?>
<testsuites name="guimut" tests="6" failures="3" errors="1" skipped="1" time="0.5">
  <testsuite name="src/login.cpp" tests="6" failures="3" errors="1" skipped="1" time="0.5">
    <testcase name="REW-1: change ok" classname="src.login_cpp" file="src/login.cpp" line="10" time="0.25" />
    <testcase name="SWI-2: change ok" classname="src.login_cpp" file="src/login.cpp" line="20" time="0">
      <failure message="survived: ok.visible: true -> false" type="survived">src/login.cpp:20:3
In the test login, at step 2 (click), check that ok.visible is true.
</failure>
    </testcase>
    <testcase name="REW-3: change ok" classname="src.login_cpp" file="src/login.cpp" line="30" time="0">
      <failure message="not-covered: no test reaches this line of build" type="not-covered">src/login.cpp:30:3
Add a test that reaches src/login.cpp:30:3, in build.
</failure>
    </testcase>
    <testcase name="MWA-4: change ok" classname="src.login_cpp" file="src/login.cpp" line="40" time="0.25">
      <failure message="brittle test: login fails" type="brittle test">src/login.cpp:40:3
This change is harmless, so loosen the test login: find widgets by name, and rely on no position, size or pixel.
</failure>
    </testcase>
    <testcase name="SWI-5: change ok" classname="src.login_cpp" file="src/login.cpp" line="50" time="0">
      <error message="error: no display" type="error">src/login.cpp:50:3

</error>
    </testcase>
    <testcase name="REW-6: change ok" classname="src.login_cpp" file="src/login.cpp" line="60" time="0">
      <skipped message="ignored: decoration" />
    </testcase>
  </testsuite>
</testsuites>
)");
}

TEST(JUnit, UsersTextIsNoMarkup) {
  const std::string test = from(formatJUnit(awkwardCampaign(), noRecords()), "<testcase");
  EXPECT_EQ(test.substr(0, test.find(" classname")),
            R"(<testcase name="REW-1: &lt;/script>&amp;`[{%,\n::x\x1b\xff")");
}

TEST(Sarif, HasAResultForWhatNeedsAttention) {
  const std::string log = formatSarif(campaign(), noRecords());
  EXPECT_EQ(jsonAt(log, "version"), R"("2.1.0")");
  EXPECT_EQ(jsonAt(log, "runs 0 results 0 level"), R"("error")");
  EXPECT_EQ(jsonAt(log, "runs 0 results 1"),
            R"({"level":"warning","locations":[{"physicalLocation":{"artifactLocation":)"
            R"({"uri":"src/login.cpp","uriBaseId":"%SRCROOT%"},"region":{"endColumn":9,)"
            R"("endLine":20,"startColumn":3,"startLine":20}}}],"message":{"text":"No test )"
            R"(checks that ok is visible (F-2242d4). survived: )"
            R"(change ok. Cause: ok.visible: true -> false. In the test login, at step 2 (click), )"
            R"(check that ok.visible is true."},"partialFingerprints":{"guimutId/v1":"SWI-2"},)"
            R"("properties":{"finding":"F-2242d4","id":"SWI-2","verdict":"survived"},)"
            R"("ruleId":"SWI"})");
  EXPECT_EQ(jsonAt(log, "runs 0 results 2 properties id"), R"("REW-3")");
  EXPECT_EQ(jsonAt(log, "runs 0 results 3 properties id"), R"("MWA-4")");
  EXPECT_EQ(jsonAt(log, "runs 0 invocations"), "absent");
  EXPECT_EQ(jsonAt(log, "runs 0 results 4"), "absent");
  EXPECT_EQ(jsonAt(log, "runs 0 tool driver rules 0"),
            R"({"fullDescription":{"text":"Remove existing widget: a fault, on which good tests )"
            R"(fail."},"id":"REW","shortDescription":{"text":"Remove existing widget"}})");
}

TEST(Sarif, KeepsTheMostUrgentThatGitHubShows) {
  Results results;
  // These are one finding: no test reaches their function.
  for (unsigned line = 1; line <= mostSarifResults; ++line)
    results.results.push_back(result("REW-" + std::to_string(line), line, Verdict::NotCovered));
  results.results.push_back(result("MWA-brittle", 6000, Verdict::Killed));
  results.results.back().mutant.tolerated = true;
  results.results.push_back(result("SWI-last", 6001, Verdict::Survived));
  const llvm::json::Value log = cantFail(llvm::json::parse(formatSarif(results, noRecords())));
  const llvm::json::Object &run = *log.getAsObject()->getArray("runs")->front().getAsObject();
  std::vector<std::string> ids;
  for (const llvm::json::Value &finding : *run.getArray("results"))
    ids.emplace_back(finding.getAsObject()->getObject("properties")->getString("id").value_or(""));
  ASSERT_EQ(ids.size(), 5000U);
  EXPECT_EQ(std::vector(ids.begin(), ids.begin() + 4),
            std::vector<std::string>({"REW-1", "SWI-last", "MWA-brittle", "REW-2"}));
  EXPECT_EQ(
      jsonAt(jsonText(*run.get("invocations")), "0 toolExecutionNotifications 0 message text"),
      R"("These are the most urgent 5000 of 5002 results. 'guimut report --format=json' has )"
      R"(them all.")");
}

TEST(Sarif, UsersTextIsNoLinkOrPlaceholder) {
  const std::string finding =
      jsonAt(formatSarif(awkwardCampaign(), noRecords()), "runs 0 results 0");
  EXPECT_EQ(jsonAt(finding, "message text"),
            R"("No test checks that ok is there (F-2242d4). )"
            R"(survived: </script>&`\\[{{%,\\n::x\\x1b\\xff. Cause: the change is on screen, and )"
            R"(no test notices. Check that ok is there, and how it looks.")");
  EXPECT_EQ(jsonAt(finding, "locations 0 physicalLocation artifactLocation uri"),
            R"("a%2C%20b%3A%25.cpp")");
}

TEST(Sarif, CountsColumnsInUtf16AndPathsFromTheRepository) {
  const Folder folder;
  Records records = noRecords();
  records.root = records.sources = folder.path / "app";
  cantFail(writeFile(folder.path / ".git", ""));
  cantFail(writeFile(records.sources / "src/login.cpp", "é😀ok;\n"));
  Results results;
  results.results = {result("REW-1", 1, Verdict::Survived)};
  EXPECT_EQ(jsonAt(formatSarif(results, records), "runs 0 results 0 locations 0 physicalLocation"),
            R"({"artifactLocation":{"uri":"app/src/login.cpp","uriBaseId":"%SRCROOT%"},)"
            R"("region":{"endColumn":6,"endLine":1,"startColumn":2,"startLine":1}})");
}

TEST(GitHub, AnnotatesTheMostUrgentFirstAndEachFindingOnce) {
  Results results = campaign();
  results.results.push_back(result("REW-7", 70, Verdict::NotCovered));
  EXPECT_EQ(formatGitHub(results, noRecords()),
            "::notice title=guimut::Score: 25.0%25 (1 caught, 3 missed)\n"
            "::warning file=src/login.cpp,line=30,endLine=30,col=3,endColumn=9,"
            "title=No test reaches this part of build (2 mutants) [F-e895fc]::"
            "not-covered: change ok [REW-3]%0Ano test reaches this line of build%0A"
            "Add a test that runs this code of build, and checks it.\n"
            "::warning file=src/login.cpp,line=20,endLine=20,col=3,endColumn=9,"
            "title=No test checks that ok is visible (1 mutant) [F-2242d4]::"
            "survived: change ok [SWI-2]%0Aok.visible: true -> false%0A"
            "Find ok in its window, and check that it is visible.\n"
            "::warning file=src/login.cpp,line=40,endLine=40,col=3,endColumn=9,"
            "title=brittle test%3A change ok [MWA-4]::login fails%0AThis change is harmless, so "
            "loosen the test login: find widgets by name, and rely on no position, size or pixel.\n"
            "::error file=src/login.cpp,line=50,endLine=50,col=3,endColumn=9,"
            "title=error%3A change ok [SWI-5]::no display\n");
}

TEST(GitHub, UsersTextIsNoCommand) {
  Results results = awkwardCampaign();
  const auto site = std::make_shared<Site>(*results.results[0].mutant.site);
  site->widget = "a,::%";
  results.results[0].mutant.site = site;
  EXPECT_EQ(from(formatGitHub(results, noRecords()), "::warning"),
            "::warning file=a%2C b%3A%25.cpp,line=1,endLine=2,"
            R"(title=No test checks that a%2C%3A%3A%25 is there (1 mutant) [F-c312d7]::)"
            R"(survived: </script>&`[{%25,\n::x\x1b\xff [REW-1]%0A)"
            "the change is on screen, and no test notices%0A"
            "Find a,::%25 in its window, and check that it is visible.\n");
}

TEST(Markdown, GivesTheFiguresAndThenWhatToDo) {
  EXPECT_EQ(formatMarkdown(campaign(), noRecords()), R"(## GUI mutation testing

**Score: 33.3% (1 caught, 2 missed)**

Robustness: 0.0% (0 harmless changes tolerated, 1 broke a test)

### Findings

- **`No test checks that ok is visible`** at `src/login.cpp:20` (1 mutant; F-2242d4)\
  `change ok` (SWI-2): `ok.visible: true -> false`\
  `Find ok in its window, and check that it is visible.`
- **`No test reaches this part of build`** at `src/login.cpp:30` (1 mutant; F-e895fc)\
  `change ok` (REW-3): `no test reaches this line of build`\
  `Add a test that runs this code of build, and checks it.`

### Brittle tests

- **brittle test**: `change ok` at `src/login.cpp:40` (MWA-4)\
  `login fails`\
  `This change is harmless, so loosen the test login: find widgets by name, and rely on no position, size or pixel.`

### Errors

- **error**: `change ok` at `src/login.cpp:50` (SWI-5)\
  `no display`

<details><summary>By operator</summary>

| Operator | Tests should | Mutants | Judged rightly | Misjudged | Share |
|---|---|--:|--:|--:|--:|
| REW: Remove existing widget | detect | 3 | 1 | 1 | 50.0% |
| SWI: Set widget invisible | detect | 2 | 0 | 1 | 0.0% |
| MWA: Modify widget appearance | tolerate | 1 | 0 | 1 | 0.0% |

</details>
)");
}

TEST(Markdown, LeavesOutOperatorsThatDidNotRun) {
  Results results = partialCampaign();
  EXPECT_EQ(from(formatMarkdown(results, noRecords()), "| REW"),
            "| REW: Remove existing widget | detect | 2 | 1 | 0 | 100.0% |\n\n</details>\n");
  results.results[0].outcome.verdict = Verdict::NotRun;
  EXPECT_EQ(from(formatMarkdown(results, noRecords()), "Not run"),
            "Not run: 3 operators with 5 mutants\n");
}

TEST(Markdown, UsersTextStaysInItsCodeSpan) {
  const std::string item = from(formatMarkdown(awkwardCampaign(), noRecords()), "- **");
  EXPECT_EQ(item.substr(0, item.find(" (REW-1)")),
            R"(- **`No test checks that ok is there`** at `a, b:%.cpp:1` (1 mutant; F-2242d4)\
  `` </script>&`[{%,\n::x\x1b\xff ``)");
}

TEST(Markdown, SaysHowManyItLeavesOut) {
  Results results;
  for (unsigned line = 1; line <= 20; ++line)
    results.results.push_back(result("REW-" + std::to_string(line), line, Verdict::Survived));
  const std::string text = formatMarkdown(results, noRecords());
  EXPECT_EQ(llvm::StringRef(text).count("- **`No test"), 15U);
  EXPECT_EQ(llvm::StringRef(from(text, "Not listed")).split('\n').first,
            "Not listed: 5 more. The page that `guimut report --format=html` writes has all.");
}

TEST(Stryker, DescribesEachFileAndTest) {
  const std::string report = formatStryker(campaign(), noRecords());
  EXPECT_EQ(jsonAt(report, "schemaVersion"), R"("2")");
  EXPECT_EQ(jsonAt(report, "files src/login.cpp language"), R"("cpp")");
  EXPECT_EQ(jsonAt(report, "files src/login.cpp mutants 0"),
            R"({"coveredBy":["login"],"description":"change ok","duration":250,"id":"REW-1",)"
            R"("killedBy":["login"],"location":{"end":{"column":9,"line":10},)"
            R"("start":{"column":3,"line":10}},"mutatorName":"REW","status":"Killed",)"
            R"("statusReason":"killed: login fails"})");
  EXPECT_EQ(jsonAt(report, "testFiles"),
            R"({"":{"tests":[{"id":"clock","name":"clock"},{"id":"login","name":"login"}]}})");
}

TEST(Stryker, HasStatusesThatGiveItsViewerTheSameScore) {
  auto statusOf = [](Result one) {
    Results results;
    results.results.push_back(std::move(one));
    return jsonAt(formatStryker(results, noRecords()), "files src/login.cpp mutants 0 status");
  };
  using enum Verdict;
  const std::pair<Verdict, std::string> statuses[] = {
      {Killed, "Killed"},         {Survived, "Survived"},    {NotExercised, "Survived"},
      {NotCovered, "NoCoverage"}, {Invalid, "CompileError"}, {Error, "RuntimeError"},
      {NotRun, "Pending"},        {Equivalent, "Ignored"},   {Ignored, "Ignored"}};
  for (const auto &[verdict, status] : statuses)
    EXPECT_EQ(statusOf(result("REW-1", 1, verdict)), '"' + status + '"');
  Result killed = result("REW-1", 1, Killed);
  killed.outcome.killedBy = KilledBy::Timeout;
  EXPECT_EQ(statusOf(killed), R"("Timeout")");
  killed.mutant.tolerated = true;
  EXPECT_EQ(statusOf(killed), R"("Ignored")");
}

TEST(Stryker, SpellsControlCharacters) {
  Results results = campaign();
  results.results[0].mutant.description = awkwardText;
  EXPECT_EQ(
      jsonAt(formatStryker(results, noRecords()), "files src/login.cpp mutants 0 description"),
      R"("</script>&`[{%,\\n::x\\x1b\\xff")");
}

} // namespace
} // namespace guimut::sample
