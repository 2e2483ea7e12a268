// How a new test gets its set-up, its name and its place.
#include "Writing.h"

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Writing, ANewTestHasItsNeighboursSetUpWithoutItsChecks) {
  parse(qtTest);
  EXPECT_THAT(write({afterClick(add("QVERIFY", held("form.rows()"), "self", "2"))}),
              HasSubstr(R"(  }

  void test_click_go_changes_rows() {
    Form form;
    form.show();
    auto *goLabel = form.findChild<QLabel *>("go");
    QVERIFY(goLabel);
    goLabel->click();
    QCOMPARE(static_cast<int>(form.rows()), 2);
  }
};)"));
}

TEST_F(Writing, ANewTestDropsThePointersThatItDoesNotUseUnlessItFailsWithoutThem) {
  parse(R"(#include "form.h"
TEST(Forms, Open) {
  Form form;
  auto *made = form.createEditor();
  QWidget *own = new QWidget;
  form.show();
}
)");
  Check *check = afterClick(add("show()", held("form.rows()"), "self", "2"));
  EXPECT_THAT(write({check}), HasSubstr("Rows) {\n  Form form;\n  QWidget *own = new QWidget;\n"));
  WritingOptions plain = {assertionsOf(allToolkits[0])};
  plain.plainBlocks = {check->block};
  EXPECT_THAT(cantFail(writeTests({check}, *index, plain)).files.at("test.cpp"),
              HasSubstr("Rows) {\n  Form form;\n  form.createEditor();\n"));
}

TEST_F(Writing, CatchTakesTheSetUpOfOneSection) {
  parse(R"(#include "form.h"
TEST_CASE("A form", "[gui]")
{
    Form form;
    SECTION("advances") {
        form.advance();
    }
    SECTION("shows") {
        form.show();
        REQUIRE(form.isVisible());
    }
}
)");
  EXPECT_THAT(write({afterClick(add("REQUIRE", label("total"), "self->isVisible()", "false"))}),
              HasSubstr(R"(
TEST_CASE("Click go changes total", "[gui]")
{
    Form form;
    form.show();
    auto *goLabel = form.findChild<QLabel *>("go");
    REQUIRE(goLabel);
    goLabel->click();
    auto *totalLabel = form.findChild<QLabel *>("total");
    REQUIRE((totalLabel && !totalLabel->isVisible()));
}
)"));
  // After a section, the state is that of whichever has run.
  EXPECT_THAT(linesWithoutCopy(), ElementsAre(7, 11));
  EXPECT_FALSE(index->places.back().place->nextLine);
}

TEST_F(Writing, ANewTestStartsBeforeARowsDataIsUsedAndOutsideAnyCondition) {
  parse(R"(#include "form.h"
TEST(Forms, Rows) {
  QFETCH(int, row);
  Form form;
  while (form.advance() < row) {}
}
TEST(Forms, Platforms) {
#ifndef _WIN32
  Form form;
#endif
}
#ifndef _WIN32
TEST(Forms, Unix) {
}
#endif
)");
  EXPECT_THAT(linesWithoutCopy(), ElementsAre(5, 9, 13));
  EXPECT_THAT(write({afterClick(add("Form form", held("form.rows()"), "self", "2"))}),
              HasSubstr("Rows) {\n  Form form;\n  auto *goLabel"));
}

TEST_F(Writing, ANewTestClicksAndTidiesUpAsItsNeighbourDoes) {
  parse(R"(#include "form.h"
static void press(QWidget *button) { button->findChild<QWidget *>("click"); }
TEST(Forms, Open) {
  auto *form = new Form;
  form->show();
  delete form;
}
)");
  EXPECT_THAT(write({afterClick(add("new Form", held("form->rows()"), "self", "2"))}),
              HasSubstr(R"(  press(goLabel);
  EXPECT_EQ(static_cast<int>(form->rows()), 2);
  delete form;
})"));
}

TEST_F(Writing, NewTestsShareALongSetUpAndTheCodeThatClosesDialogs) {
  std::string setUp;
  for (int line = 0; line < 16; ++line)
    setUp += "  QString(\"connect\");\n";
  parse("#include \"form.h\"\n\nTEST(Forms, Open) {\n  Form form;\n" + setUp +
        "  form.show();\n}\n");
  CheckList some;
  for (const char *count : {"1", "2"}) {
    some.push_back(afterClick(add("show()", held("form"), "", count)));
    traits[traits.size() - 2].form = TraitForm::Dialogs;
  }
  const std::string text = write(some);
  EXPECT_EQ(llvm::StringRef(text).count("struct DialogCloser {"), 1U);
  EXPECT_THAT(text, HasSubstr("static void withForm(const std::function<void(Form &)> &steps) {\n"
                              "  Form form;\n" +
                              setUp + "  form.show();\n  steps(form);\n}\n"));
  EXPECT_THAT(text, HasSubstr(R"(Dialog2) {
  withForm([&](Form &form) {
    auto *goLabel = form.findChild<QLabel *>("go");
    ASSERT_TRUE(goLabel);
    DialogCloser dialogs;
    goLabel->click();
    EXPECT_EQ(dialogs.closed, 2);
  });
})"));
}

TEST_F(Writing, ANameIsNumberedOnlyWhereItIsInUse) {
  parse(R"(#include "form.h"
TEST_CASE("A form") {
  Form form;
  SECTION("advances") {
    form.advance();
    form.editor();
  }
  SECTION("shows") {
    form.show();
  }
}
)");
  CheckList some;
  for (const char *statement : {"advance()", "editor()", "show()"})
    some.push_back(add(statement, label("total"), "self", "true"));
  const std::string text = write(some);
  EXPECT_THAT(text, HasSubstr("advance();\n    auto *totalLabel ="));
  EXPECT_THAT(text, HasSubstr("editor();\n    auto *totalLabel2 ="));
  EXPECT_THAT(text, HasSubstr("show();\n    auto *totalLabel ="));
}

TEST_F(Writing, OffersACallOfEachHarmlessMethodWithMissedSites) {
  untested.functions = {"addRuler", "hidden", "open", "removeAll"};
  parse(qtTest);
  std::vector<std::string> calls;
  for (const Handle *handle : index->handles)
    if (handle->type == Handle::Call)
      calls.push_back(handle->code);
  EXPECT_THAT(calls, ElementsAre("form.addRuler(0, true)"));
}

TEST_F(Writing, NewTestsThatDifferOnlyInWhatTheyClickBecomeALoop) {
  makesWindows = true;
  parse(qtTest);
  const AskedSubject *window = held("widget"), *rows = held("widget.rows()");
  CheckList some;
  for (const char *name : {"a", "b", "c"}) {
    Check *check = some.emplace_back(afterClick(add("show()", rows, "self", "2")));
    subjects.back().scope = window;
    subjects.back().text = name;
    check->block.place = static_cast<int>(index->places.size()) - 1;
    check->question = some.front()->question;
    trials.back().actions.back().second = trials.front().actions.back().second;
  }
  EXPECT_THAT(write(some), HasSubstr(R"(
  void test_form_click_each_label_changes_rows() {
    for (const char *name : {"a", "b", "c"}) {
      Form widget;
      auto *label = widget.findChild<QLabel *>(QLatin1String(name));
      QVERIFY(label);
      label->click();
      QVERIFY2(static_cast<int>(widget.rows()) == 2, name);
    }
  }
)"));
}

TEST_F(Writing, WithoutAFrameworkAWindowIsMadeInABlockAtTheEndOfATest) {
  makesWindows = true;
  parse(R"(#include "form.h"
void print() {
}
void testAll() {
  Form form;
}
)");
  const AskedSubject *window = held("widget");
  Check *check = afterClick(add("Form", held("widget.rows()"), "self", "2"));
  subjects.back().scope = window;
  check->block.place = static_cast<int>(index->places.size()) - 1;
  EXPECT_THAT(write({check}), HasSubstr(R"(  Form form;
  {
    Form widget;
    auto *goLabel = widget.findChild<QLabel *>("go");
    assert(goLabel);
    goLabel->click();
    assert(static_cast<int>(widget.rows()) == 2);
  }
})"));
}

TEST_F(Writing, MainGoesOnInItsLastBlockBeforeItEndsTheToolkit) {
  parse(R"(#include "form.h"
void wxEntryCleanup(), puts(const char *);
int main() {
  {
    Form form;
    form.show();
  }
  puts("passed");
  wxEntryCleanup();
  return 0;
}
)");
  EXPECT_THAT(linesWithoutCopy(), ElementsAre(3, 4, 5, 7, 8, 9));
}

TEST_F(Writing, AnAssertionIsNoPartOfASetUp) {
  parse(R"(#include "form.h"
TEST(Forms, Open) {
  Form form;
  ASSERT_TRUE(form.isVisible());
}
)");
  EXPECT_THAT(write({afterClick(add("ASSERT_TRUE", held("form.rows()"), "self", "2"))}),
              HasSubstr("  Form form;\n  auto *goLabel"));
}

} // namespace
} // namespace guimut
