#include "Support/Text.h"

#include <gtest/gtest.h>

namespace guimut {

TEST(Text, SuggestsTheNearestWord) {
  const std::vector<std::string> known = {"REW", "REL", "SWI", "removing"};
  EXPECT_EQ(didYouMean("rwe", known), "; did you mean 'REW'?");
  EXPECT_EQ(didYouMean("removng", known), "; did you mean 'removing'?");
  EXPECT_EQ(didYouMean("calculator", known), "");
}

} // namespace guimut
