#include "Support/FileTree.h"

#include "llvm/Support/FileSystem.h"

#include <gtest/gtest.h>

namespace guimut {

TEST(Files, APrefixOfANameIsNotItsFolder) {
  EXPECT_TRUE(isWithin("/a/b/c", "/a/b"));
  EXPECT_TRUE(isWithin("/a/b", "/a/b"));
  EXPECT_FALSE(isWithin("/a/bc", "/a/b"));
}

TEST(Files, NamesTheFileThatCannotBeWritten) {
  EXPECT_EQ(toString(writeFile("/dev/null/x/y", "")),
            "cannot write /dev/null/x/y: Not a directory");
}

TEST(Files, ReplacesAFileUnderAnyNameAndLeavesNothingElse) {
  llvm::SmallString<64> made;
  ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("guimut-files", made));
  const fs::path folder = fs::path(made.c_str()) / "100%";
  EXPECT_EQ(toString(writeFile(folder / "first", "kept")), "");
  fs::create_symlink("first", folder / "second");
  EXPECT_EQ(toString(writeFile(folder / "second", "new")), "");
  EXPECT_EQ(cantFail(readFile(folder / "first")), "kept");
  EXPECT_EQ(cantFail(readFile(folder / "second")), "new");
  EXPECT_EQ(toString(writeFile(folder, "")),
            "cannot write " + folder.string() + ": Is a directory");
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator(made.c_str()), {}), 3);
  removeTree(made.c_str());
}

TEST(Files, ALargeFileIsCopiedAndDigestedAsAWhole) {
  llvm::SmallString<64> made;
  ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("guimut-files", made));
  const fs::path folder = made.c_str();
  std::string bytes;
  for (const size_t size : {0, 100, 1 << 16, 300'001}) {
    while (bytes.size() < size)
      bytes += static_cast<char>(bytes.size() % 251);
    EXPECT_EQ(toString(writeFile(folder / "from", bytes)), "");
    EXPECT_EQ(toString(copyFile(folder / "from", folder / "to")), "");
    EXPECT_EQ(cantFail(readFile(folder / "to")), bytes);
    EXPECT_EQ(digestOfPath(folder / "to"), digest(bytes));
  }
  EXPECT_EQ(toString(copyFile(folder / "absent", folder / "to")),
            "cannot read " + (folder / "absent").string() + ": No such file or directory");
  EXPECT_EQ(cantFail(readFile(folder / "to")), bytes);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2);
  removeTree(folder);
}

} // namespace guimut
