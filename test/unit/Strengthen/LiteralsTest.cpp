#include "Strengthen/Search/Literals.h"

#include <gtest/gtest.h>

#include <chrono>
#include <thread>

namespace guimut {
namespace {

class ProjectLiterals : public testing::Test {
protected:
  ProjectLiterals() {
    literals.addCode(R"cpp(
      #include "Ready.h"
      // "Commented"
      label->setText(count + " items\nleft");
      label->setText(tr("Saved %1 to disk").arg(name("draft")));
      const char quote = '"'; log("Saved"); log("disk"); log("Open");)cpp");
    literals.addForm(R"(<string>&amp;Open</string><string notr="true">draft</string>)");
  }

  Literals literals{"tr i18n*"};
};

TEST_F(ProjectLiterals, AllowWhatTheyMakeWithDigitsAndPunctuation) {
  for (const char *text : {"", "12.5 %", "3 items", "left: draft"})
    EXPECT_TRUE(literals.allows(text)) << text;
}

TEST_F(ProjectLiterals, AllowNoWordFromElsewhere) {
  for (const char *text : {"Cancel", "/home/draft", "Ready", "Commented", "item"})
    EXPECT_FALSE(literals.allows(text)) << text;
}

TEST_F(ProjectLiterals, AllowNoTranslationThoughItsWordsOccurPlainly) {
  for (const char *text : {"Saved 3", "&Open", "Open"})
    EXPECT_FALSE(literals.allows(text)) << text;
}

TEST_F(ProjectLiterals, AllowNothingThatEndsWithTheYear) {
  using namespace std::chrono;
  const int year = static_cast<int>(year_month_day(floor<days>(system_clock::now())).year());
  EXPECT_FALSE(literals.allows("(" + std::to_string(year) + ")"));
  EXPECT_TRUE(literals.allows("1999"));
}

TEST_F(ProjectLiterals, AllowNoDecimalsInAProjectThatAsksTheLocale) {
  literals.addCode("label->setText(QLocale().toString(total));");
  for (const char *text : {"12.5 %", "1,234", "1234"})
    EXPECT_FALSE(literals.allows(text)) << text;
  EXPECT_TRUE(literals.allows("123 items"));
}

TEST_F(ProjectLiterals, AllowNoCountOfCoresInAProjectThatAsksForIt) {
  const std::string text = std::to_string(std::thread::hardware_concurrency()) + " items";
  EXPECT_TRUE(literals.allows(text));
  literals.addCode("show(QThread::idealThreadCount());");
  EXPECT_FALSE(literals.allows(text));
  EXPECT_TRUE(literals.allows("0 items"));
}

TEST_F(ProjectLiterals, AllowNoKeyThoughTheSourceHasIt) {
  literals.addCode(R"(use("demo-abcdefgh01234567", "internationalisation");)");
  EXPECT_FALSE(literals.allows("demo-abcdefgh01234567"));
  EXPECT_TRUE(literals.allows("internationalisation"));
}

} // namespace
} // namespace guimut
