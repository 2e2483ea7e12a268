#include "Platform/PathRules.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

TEST(PathRules, MoveOnlyWhatNamesTheFolderWhole) {
  const PathRules rules = {{relay::Action::Move, "/app", "/app/out/copy"},
                           {relay::Action::Keep, "/app/out"},
                           {relay::Action::Move, "/app/build", "/other"}};
  EXPECT_EQ(movePaths("cd /app && /app/build/test '/app/a b' >/app/log", rules),
            "cd /app/out/copy && /other/test '/app/out/copy/a b' >/app/out/copy/log");
  EXPECT_EQ(movePaths("-I/app/x PATH=/bin:/app/bin file:///app/x", rules),
            "-I/app/out/copy/x PATH=/bin:/app/out/copy/bin file:///app/out/copy/x");
  for (const char *kept : {"/apple", "/x/app", "$TOP/app", "${TOP}/app", "src/app",
                           "http://host/app", "/app/out/copy/x", "/app.txt", "/app/../beside"})
    EXPECT_EQ(movePaths(kept, rules), kept);
}

} // namespace
} // namespace guimut
