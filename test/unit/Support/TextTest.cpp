#include "Support/Text.h"
#include "Support/Files.h"

#include <gtest/gtest.h>

namespace guimut {

TEST(Text, SuggestsTheNearestWord) {
  const std::vector<std::string> known = {"REW", "REL", "SWI", "removing"};
  EXPECT_EQ(didYouMean("rwe", known), "; did you mean 'REW'?");
  EXPECT_EQ(didYouMean("removng", known), "; did you mean 'removing'?");
  EXPECT_EQ(didYouMean("calculator", known), "");
}

TEST(Files, APrefixOfANameIsNotItsFolder) {
  EXPECT_TRUE(isWithin("/a/b/c", "/a/b"));
  EXPECT_TRUE(isWithin("/a/b", "/a/b"));
  EXPECT_FALSE(isWithin("/a/bc", "/a/b"));
}

TEST(Files, NamesTheFileThatCannotBeWritten) {
  EXPECT_EQ(toString(writeFile("/dev/null/x/y", "")),
            "cannot write /dev/null/x/y: Not a directory");
}

} // namespace guimut
