#include "Snippets.h"

#include <gtest/gtest.h>

namespace guimut {

static bool hasRepeatableListener(const std::string &code, const Snippets &unscanned = {}) {
  const ScanResult result = scanSnippets({{"a.cpp", code}}, {.unscanned = unscanned});
  return llvm::any_of(result.sites, [](const Site &site) { return site.has(trait::repeatable); });
}

static bool isRepeatableSlot(const std::string &body, const Snippets &unscanned = {}) {
  return hasRepeatableListener(R"(#include <QtWidgets>
void unseen();
struct Page : QWidget {
  QLabel *label = new QLabel(this);
  QLineEdit *from = new QLineEdit(this), *to = new QLineEdit(this);
  QComboBox *box;
  int count;
  void link(QPushButton *ok) { connect(ok, SIGNAL(clicked()), this, SLOT(react())); }
  void reset() { count = 0; }
  void react() { )" + body + " }\n};",
                               unscanned);
}

TEST(Repeatable, SettingFixedValuesIs) {
  EXPECT_TRUE(isRepeatableSlot(R"(label->setText(tr("Done: %1").arg(count));)"));
  EXPECT_TRUE(isRepeatableSlot("reset(); setEnabled(false);"));
  EXPECT_TRUE(isRepeatableSlot(R"(setWindowTitle(tr("Saved"));)"));
}

TEST(Repeatable, ReadingWhatItWritesIsNot) {
  EXPECT_FALSE(isRepeatableSlot("++count;"));
  EXPECT_FALSE(isRepeatableSlot("label->setEnabled(!label->isEnabled());"));
  EXPECT_FALSE(isRepeatableSlot("from->setText(from->text().arg(1));"));
}

TEST(Repeatable, GivingTwoValuesInTurnIsNot) {
  EXPECT_FALSE(isRepeatableSlot("setEnabled(false); setEnabled(true);"));
  EXPECT_TRUE(isRepeatableSlot("if (count) setEnabled(false); else setEnabled(true);"));
}

TEST(Repeatable, WhatTheScanCannotSeeIsNot) {
  EXPECT_FALSE(isRepeatableSlot("unseen();"));
  EXPECT_FALSE(isRepeatableSlot("close();"));
  EXPECT_FALSE(isRepeatableSlot("new QObject;"));
}

TEST(Repeatable, AnotherFileCanDisproveIt) {
  const std::string copy = "to->setText(from->text());";
  EXPECT_TRUE(isRepeatableSlot(copy, {{"other.cpp", "void f(Page &page) { use(page.to); }"}}));
  EXPECT_FALSE(
      isRepeatableSlot(copy, {{"other.cpp", "void f(Page &page) { page.to = page.from; }"}}));
  EXPECT_FALSE(isRepeatableSlot(copy, {{"other.cpp", "auto signal = &QLineEdit::textChanged;"}}));
  EXPECT_FALSE(isRepeatableSlot(copy, {{"other.h", "struct Derived : Page { void react(); };"}}));
  EXPECT_TRUE(isRepeatableSlot(copy, {{"other.cpp", "void Page::go() { emit react(); }"}}));
}

TEST(Repeatable, AFieldMayBeTheEditorOfAComboBox) {
  const std::string body = "box->setCurrentIndex(0); label->setText(from->text());";
  EXPECT_TRUE(isRepeatableSlot(body));
  EXPECT_FALSE(
      isRepeatableSlot(body, {{"other.cpp", "void Page::go() { from = box->lineEdit(); }"}}));
}

TEST(Repeatable, AWxHandlerInAnEventTable) {
  const auto isRepeatableHandler = [](const std::string &body) {
    return hasRepeatableListener(R"(#include <wx/wx.h>
struct Main : wxFrame {
  static const wxEventTableEntry sm_eventTableEntries[];
  bool changed;
  void react(wxEvent &event) { )" +
                                 body + R"( }
};
wxBEGIN_EVENT_TABLE(Main) EVT_BUTTON(wxID_OK, Main::react) wxEND_EVENT_TABLE())");
  };
  EXPECT_TRUE(isRepeatableHandler("Show(false); event.Skip();"));
  EXPECT_FALSE(isRepeatableHandler("Enable(!IsEnabled());"));
  EXPECT_FALSE(isRepeatableHandler("changed = Show(false);"));
}

} // namespace guimut
