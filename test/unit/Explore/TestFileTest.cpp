#include "Explore/TestFile.h"
#include "Explore/Update.h"
#include "Support/Text.h"

#include <gtest/gtest.h>

#include <random>

namespace guimut {
namespace {

TEST(TestFile, KeepsAnyText) {
  const std::vector<std::string> pieces = {"a",  " ",    ": ", " #", "\n", "\t", "\"",  "'", "\\",
                                           "é",  "null", "~",  "- ", "{",  "&",  "*",   "%", "\r",
                                           "😀", "!",    "0",  "|",  ",",  "?",  "\x01"};
  std::mt19937 random(1);
  const auto randomText = [&] {
    std::string text;
    for (unsigned count = random() % 4; count > 0; --count)
      text += pieces[random() % pieces.size()];
    return text;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const GuiTest test{
        {{"type", randomText() + pieces[trial % pieces.size()], randomText(), randomText()},
         {.verb = "expect",
          .path = "a",
          .expected = {{"text", randomText()}, {"value", randomText()}}},
         {.verb = "drag", .path = "a", .to = "b" + randomText()},
         {"select", "a", "3"}},
        trial % 2 == 0};
    const std::string yaml = testToYaml(test, randomText());
    llvm::Expected<SavedTest> read = parseTest(yaml, "test.yaml");
    ASSERT_TRUE(bool(read)) << toString(read.takeError()) << "\n" << yaml;
    ASSERT_TRUE(read->test.steps == test.steps && read->test.quits == test.quits) << yaml;
    ASSERT_EQ(read->test.steps[1].expected, test.steps[1].expected) << yaml;
    ASSERT_EQ(read->test.steps[2].to, test.steps[2].to) << yaml;
  }
}

constexpr char heading[] = "format: guimut-test\nversion: 1\nsteps:";

TEST(TestFile, NamesTheMistakeInAnExpectedSideEffect) {
  const std::pair<const char *, const char *> cases[] = {
      {"{expect-written: a.txt, label: b}", "nothing goes beside 'expect-written'"},
      {"expect-opened: ''", "'expect-opened' needs an address"},
      {"expect-written: ~", "'expect-written' needs a file"},
      {"expect-written: $HOME/a", "~/.config"},
      {"expect-copied:", "'expect-copied' can only be true"},
      {"expect-copied: secret", "'expect-copied' can only be true"},
      {"expect-copied: false", "'expect-copied' can only be true"}};
  for (const auto &[step, mistake] : cases) {
    const std::string error =
        toString(parseTest(heading + std::string("\n- ") + step, "test.yaml").takeError());
    EXPECT_TRUE(llvm::StringRef(error).contains(mistake)) << step << ": " << error;
  }
}

/// The file after its step has found that text, or no widget.
std::string updated(const std::string &yaml, size_t step, const std::optional<std::string> &text) {
  const SavedTest saved = cantFail(parseTest(yaml, "test.yaml"));
  llvm::Expected<UpdatedTest> result = updateExpectations(
      saved,
      StepFailure{.step = step, .problem = "", .unmet = {{text ? "text" : "visible", "", text}}});
  return result ? result->yaml : toString(result.takeError());
}

TEST(Update, ReplacesAValueHoweverItIsSpelt) {
  for (const char *old :
       {"plain words", "'it''s, # here'", R"("a \" b")", "|\n      two\n      lines", "é"})
    for (const char *lineEnd : {"\n", "\r\n"})
      for (const char *mark : {"", "\xef\xbb\xbf"}) {
        const auto file = [&](const std::string &value) {
          return mark + replaced(heading + ("\n  - expect: Größe\n    text: " + value) +
                                     "\n  # Why.\n  - click: b # And why.\n",
                                 "\n", lineEnd);
        };
        EXPECT_EQ(updated(file(old), 0, "new: \"1\""), file(R"("new: \"1\"")"));
      }
  EXPECT_EQ(updated(heading + std::string(" [{expect: é, text: old}, click: b]"), 0, "new"),
            heading + std::string(R"( [{expect: é, text: "new"}, click: b])"));
}

TEST(Update, RemovesAStepAndNothingElse) {
  const std::string start = heading;
  EXPECT_EQ(
      updated(start + "\n- click: a\n- expect: b\n  text: c # Gone.\n# Stays.\n- click: d", 1, {}),
      start + "\n- click: a\n# Stays.\n- click: d");
  EXPECT_EQ(updated(start + "\r\n  - {expect: b}\r\n", 0, {}), start + "\r\n");
  EXPECT_EQ(updated(start + " [click: a, expect: b, click: d]", 1, {}),
            start + " [click: a, click: d]");
  EXPECT_EQ(updated(start + " [{expect: b, text: c}, click: d]", 0, {}), start + " [ click: d]");
}

TEST(Update, LeavesAValueThatAnotherStepShares) {
  EXPECT_NE(
      updated(heading + std::string(" [{type: a, value: &name Ada}, {expect: b, text: *name}]"), 1,
              "Bo")
          .find("test.yaml:3: ; this step cannot be rewritten"),
      std::string::npos);
}

} // namespace
} // namespace guimut
