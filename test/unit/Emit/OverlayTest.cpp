#include "Emit/TreeWriter.h"

#include "llvm/Support/FileSystem.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

struct Overlays : testing::Test {
  Overlays() {
    llvm::SmallString<64> made;
    EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("guimut-overlay", made));
    root = made.c_str();
  }
  ~Overlays() override { removeTree(root); }

  /// Each character stands for a line, and the hunks are given on one line too.
  std::string hunks(llvm::StringRef before, llvm::StringRef after) const {
    const auto lines = [](llvm::StringRef characters) {
      std::string text;
      for (const char character : characters)
        text += {character, '\n'};
      return text;
    };
    cantFail(writeFile(root / "a", lines(before)));
    std::string patch = cantFail(formatPatch(root, Overlay{{"a", lines(after)}}));
    std::erase(patch, '\n');
    return patch.substr(patch.find("@@"));
  }

  fs::path root;
};

TEST_F(Overlays, HunksJoinOnlyWhereTheirContextMeets) {
  EXPECT_EQ(hunks("a123456b", "A123456B"), "@@ -1,8 +1,8 @@-a+A 1 2 3 4 5 6-b+B");
  EXPECT_EQ(hunks("a1234567b", "A1234567B"), "@@ -1,4 +1,4 @@-a+A 1 2 3@@ -6,4 +6,4 @@ 5 6 7-b+B");
  EXPECT_EQ(hunks("12345a6789", "12345A6789"), "@@ -3,7 +3,7 @@ 3 4 5-a+A 6 7 8");
  EXPECT_EQ(hunks("", "AB"), "@@ -0,0 +1,2 @@+A+B");
}

TEST_F(Overlays, APatchMarksALastLineWithoutAnEnd) {
  cantFail(writeFile(root / "a", "x\nf"));
  EXPECT_EQ(cantFail(formatPatch(root, Overlay{{"a", "x\nf()"}})),
            "--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n x\n-f\n\\ No newline at end of file\n"
            "+f()\n\\ No newline at end of file\n");
}

TEST_F(Overlays, TreesShareEqualHeadersOfTheRuntimeAndNothingElse) {
  const std::string header = std::string(runtimeFolderName) + "/effect.h";
  TreeWriter trees;
  cantFail(trees.write({{"a", "same"}, {header, "same"}}, root / "1"));
  cantFail(trees.write({{"a", "same"}, {header, "same"}}, root / "2"));
  cantFail(trees.write({{header, "other"}}, root / "3"));
  EXPECT_TRUE(fs::equivalent(root / "1" / header, root / "2" / header));
  EXPECT_EQ(fs::hard_link_count(root / "2/a"), 1U);
  EXPECT_EQ(cantFail(readFile(root / "3" / header)), "other");

  // No link can be made over a file.
  cantFail(trees.write({{header, "same"}}, root / "3"));
  EXPECT_EQ(cantFail(readFile(root / "3" / header)), "same");
}

} // namespace
} // namespace guimut
