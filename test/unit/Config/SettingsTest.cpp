#include "Config/Properties.h"

#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Settings parsed(const std::string &text) { return cantFail(parseSettings(text, "guimut.yaml")); }

std::string problemOf(const std::string &text) {
  return toString(parseSettings(text, "guimut.yaml").takeError());
}

const std::vector<std::string> sampleLines = {"op: rew, REL",
                                              "exclude:",
                                              "  - src/old/**",
                                              "flags: -Iinc '-DNAME=a b'",
                                              "ignore:",
                                              "  - id: rew-3F9A1C2E",
                                              "    reason: decorative",
                                              "min_score: 80%",
                                              "budget: 1h30m",
                                              "shard: 2/3",
                                              "max-log-size: 2K",
                                              "environment: {LANG: C}",
                                              "rebuild-each: yes"};

void expectSample(const Settings &settings) {
  EXPECT_THAT(settings.operators, ElementsAre("rew", "REL"));
  EXPECT_THAT(settings.exclude, ElementsAre("src/old/**"));
  EXPECT_THAT(settings.flags, ElementsAre("-Iinc", "-DNAME=a b"));
  ASSERT_EQ(settings.ignore.size(), 1U);
  EXPECT_EQ(settings.ignore[0].id, "REW-3f9a1c2e");
  EXPECT_EQ(settings.ignore[0].reason, "decorative");
  EXPECT_EQ(settings.minScore, 80);
  EXPECT_EQ(settings.budget, 5400);
  EXPECT_EQ(settings.shard.index, 2U);
  EXPECT_EQ(settings.maxLogSize, 2048U);
  EXPECT_THAT(settings.environment, ElementsAre("LANG=C"));
  EXPECT_TRUE(settings.rebuildEach);
}

TEST(Settings, ReadsTheSameHoweverItWasSaved) {
  for (const char *start : {"", "\xEF\xBB\xBF", "\n\n", "---\n# comment\n"})
    for (const char *end : {"\n", "\r\n", "\n\n", "  \r\n\r\n"}) {
      std::string text = start;
      for (const std::string &line : sampleLines)
        text += line + end;
      SCOPED_TRACE(text);
      expectSample(parsed(text));
    }
}

TEST(Settings, ReadsUtf16AndLoneCarriageReturns) {
  std::string wide = "\xFF\xFE";
  std::string classic;
  for (const std::string &line : sampleLines) {
    classic += line + "\r";
    for (char letter : line + "\r\n")
      wide += {letter, '\0'};
  }
  expectSample(parsed(wide));
  expectSample(parsed(classic));
}

TEST(Settings, AnEmptyFileOrKeyKeepsTheDefaults) {
  EXPECT_EQ(parsed("").baselineRuns, 3U);
  EXPECT_EQ(parsed("baseline-runs:\nignore:\n").baselineRuns, 3U);
}

TEST(Settings, SuggestsTheNearestKey) {
  EXPECT_EQ(problemOf("jobs: 2\nexlude: [a]\n"),
            "guimut.yaml:2:1: unknown key 'exlude'; did you mean 'exclude'?");
  EXPECT_THAT(problemOf("ignore:\n- {id: REW-1, reson: x}"), HasSubstr("did you mean 'reason'?"));
}

TEST(Settings, NamesWhatIsWrongWithAValue) {
  EXPECT_EQ(problemOf("shard: 0/2"),
            "guimut.yaml:1:8: 'shard' takes K/N with K from 1 to N, not '0/2'");
  EXPECT_THAT(problemOf("budget: 10 days"), HasSubstr("takes a duration"));
  EXPECT_THAT(problemOf("min-score: 101"), HasSubstr("takes a percentage"));
  EXPECT_THAT(problemOf("jobs: -1"), HasSubstr("takes a whole number"));
  EXPECT_THAT(problemOf("failure-pattern: '('"), HasSubstr("takes a regular expression"));
  EXPECT_THAT(problemOf("test: [a, b]"), HasSubstr("'test' takes plain text"));
  EXPECT_THAT(problemOf("ignore: [REW-1]"), HasSubstr("needs an 'id' and a 'reason'"));
  EXPECT_THAT(problemOf("op: REW\noperators: REL"), HasSubstr("2:1: 'operators' is set twice"));
  EXPECT_THAT(problemOf("just words"), HasSubstr("'key: value'"));
  EXPECT_THAT(problemOf("jobs: 1\n---\njobs: 2"), HasSubstr("second document"));
}

TEST(Settings, RefusesInputPastItsLimits) {
  EXPECT_THAT(problemOf("paths: " + std::string(100000, '[')), HasSubstr("limit of 8"));
  std::string aliases = "test: &a x\npaths:\n";
  for (int count = 0; count < 65; ++count)
    aliases += "- *a\n";
  EXPECT_THAT(problemOf(aliases), HasSubstr("limit of 64"));

  const fs::path large = fs::path(testing::TempDir()) / ("large" + std::to_string(getpid()));
  cantFail(writeFile(large, std::string((1 << 20) + 1, '#')));
  EXPECT_THAT(toString(readSettings(large).takeError()), HasSubstr("limit of 1 MiB"));
  fs::remove(large);
}

TEST(Settings, NamesAnInvisibleCause) {
  EXPECT_THAT(problemOf("ignore:\n\t- id: REW-3f9a1c2e\n"), HasSubstr("indented with a tab"));
  EXPECT_THAT(problemOf("op: REW,\u00a0SWI\njobs:\u00a01\n"), HasSubstr("no-break space"));
}

template <SettingProperty Property> std::string storedText(const Settings &settings) {
  llvm::json::Object object;
  visitSettings<Property>(settings,
                          [&](llvm::StringRef key, const auto &field) { object[key] = field; });
  return llvm::formatv("{0}", llvm::json::Value(std::move(object)));
}

TEST(Settings, KeepsItsStoredKeys) {
  const Settings settings = parsed("{shard: 2/3, oracle: state, environment: [A=1], flags: -Ix}");
  EXPECT_EQ(storedText<SavedInPlan>(settings),
            R"({"budget":null,"bundle":null,"matrix":null,"max_kept_size":1073741824,)"
            R"("max_log_size":262144,)"
            R"("max_trace_size":268435456,"no_pictures":false,"no_state":false,"oracle":"state",)"
            R"("screen":"1280x1024","shard":2,"shards":3,"timeout_factor":5,"timeout_floor":30})");
  EXPECT_EQ(storedText<SavedPrivately>(settings), R"({"environment":["A=1"],"window_manager":""})");
  EXPECT_EQ(storedText<SavedWithScan>(settings), R"({"exclude":[],"flags":["-Ix"],"paths":[]})");
}

TEST(Settings, KeepsTheSpellingOfStoredFingerprints) {
  EXPECT_EQ(settingsText(Settings(), ChangesVerdict, " "), "30.00 5.00 268435456");
  EXPECT_EQ(
      settingsText(parsed("{test: a, explore: b, include-tests: c, exclude-tests: d, junit: e,"
                          " failure-pattern: f, suite: g, deny: [h, i]}"),
                   ChoosesTests),
      "a\nb\nc\nd\ne\nf\ng\n0\nh\ni");
}

TEST(Settings, OnlyWhatChangesARunCallsForANewBaseline) {
  const std::string usual = settingsText(Settings(), ChangesRun);
  for (const char *line : {"environment: [A=1]", "window-manager: twm", "screen: 800x600",
                           "no-sandbox: yes", "whole-programs: yes", "baseline-runs: 4",
                           "no-state: yes", "no-pictures: yes", "rebuild-each: yes"})
    EXPECT_NE(settingsText(parsed(line), ChangesRun), usual) << line;
  EXPECT_EQ(settingsText(parsed("{jobs: 9, sample: 3, timeout-floor: 1s}"), ChangesRun), usual);
}

TEST(Settings, FindsCompilerFlagsInTheBuildCommand) {
  EXPECT_THAT(compilerFlagWords(parsed("{flags: [-DA=1 2, -g], build: cc '-DB=3 4', test: -DC}")),
              ElementsAre("-DA=1 2", "-g", "cc", "-DB=3 4"));
}

} // namespace
} // namespace guimut
