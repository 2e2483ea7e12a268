#include "Scan/Exemptions.h"
#include "Scan/Markup.h"
#include "Scan/Selection.h"
#include "Scan/Vocabulary.h"

#include <gmock/gmock.h>

namespace guimut {

using testing::HasSubstr;

static llvm::Expected<bool> excludes(const std::string &pattern, const std::string &file) {
  ScanRequest request;
  request.root = "/no-such-project";
  request.files = {file};
  request.paths = {"."};
  request.exclude = {pattern};
  ProjectFiles project(request);
  llvm::Expected<Selection> selection = selectFiles(request, project);
  if (!selection)
    return selection.takeError();
  return selection->files.empty();
}

TEST(Globs, FollowGitignore) {
  EXPECT_TRUE(cantFail(excludes("src/**/*.cpp", "src/b.cpp")));
  EXPECT_TRUE(cantFail(excludes("src/**/*.cpp", "src/a/b/c.cpp")));
  EXPECT_FALSE(cantFail(excludes("src/*.cpp", "src/a/b.cpp")));
  EXPECT_TRUE(cantFail(excludes("*.ui", "src/forms/a.ui")));
  EXPECT_TRUE(cantFail(excludes("./src/old/", "src/old/a.cpp")));
  EXPECT_FALSE(cantFail(excludes("src/old", "lib/src/old/a.cpp")));
  EXPECT_THAT(toString(excludes("[a", "a").takeError()), HasSubstr("exclude pattern '[a'"));
}

TEST(NameLists, MatchWholeNamesOrTheirStartOrEnd) {
  EXPECT_TRUE(isListed("moc_page.cpp", "*.moc moc_*"));
  EXPECT_TRUE(isListed("page.moc", "*.moc moc_*"));
  EXPECT_TRUE(isListed("hide", "show hide"));
  EXPECT_FALSE(isListed("showEvent", "show hide"));
  EXPECT_FALSE(isListed("", ""));
}

static std::string exempted(llvm::StringRef text) {
  std::string found;
  for (const Exemption &one : cantFail(findExemptions(text, "a.cpp")))
    found += std::to_string(one.firstLine) + "-" + std::to_string(one.lastLine) + "[" +
             one.operators + "]";
  return found;
}

TEST(Exemptions, CoverTheirLineOrTheNextOrABlock) {
  EXPECT_EQ(exempted("f(); // guimut-ignore\r\n"), "1-1[]");
  EXPECT_EQ(exempted("  //guimut-ignore: rew, SWI (decoration)\nf();\n"), "2-2[rew, SWI]");
  EXPECT_EQ(exempted("<widget/> <!-- guimut-ignore: MWA -->"), "1-1[MWA]");
  EXPECT_EQ(exempted("/* guimut-ignore-begin: adding */\nf();\n// guimut-ignore-end"),
            "1-3[adding]");
  EXPECT_EQ(exempted("f(\"// guimut-ignore\");"), "");
  EXPECT_EQ(toString(findExemptions("\n// guimut-ignore-end", "a.cpp").takeError()),
            "a.cpp:2: guimut-ignore-end has no guimut-ignore-begin");
}

static std::string markupProblem(const std::string &text) {
  const fs::path folder = testing::TempDir();
  const std::string name = "guimut-" + std::to_string(getpid()) + ".ui";
  cantFail(writeFile(folder / name, text));
  std::string problem = toString(Markup::read(folder, name).takeError());
  fs::remove(folder / name);
  return problem;
}

TEST(Markup, RefusesWhatIsBrokenOrPastItsLimits) {
  EXPECT_THAT(markupProblem("<ui>\n<widget>\n</ui>"), HasSubstr(".ui:3: Start-end tags mismatch"));
  EXPECT_THAT(markupProblem(std::string(Markup::largestSize + 1, ' ')),
              HasSubstr("limit of 32 MB"));
  std::string opening;
  std::string closing;
  for (int depth = 0; depth < 100000; ++depth) {
    opening += "<a>";
    closing += "</a>";
  }
  EXPECT_THAT(markupProblem(opening + closing), HasSubstr("limit of 500"));
}

} // namespace guimut
