#include "notes.h"

#include <QApplication>
#include <QTabWidget>

#include <gtest/gtest.h>

TEST(Options, HasTwoPages) {
  Options options;
  const auto *tabs = options.findChild<QTabWidget *>("tabs");
  ASSERT_TRUE(tabs);
  EXPECT_EQ(tabs->count(), 2);
}

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
