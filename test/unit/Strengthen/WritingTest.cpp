// From the text of a test and some checks to the text with the checks in it.
#include "Strengthen/Search/Cover.h"
#include "Strengthen/Write/PatchedTests.h"
#include "Strengthen/Write/Style.h"
#include "Support/Text.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <deque>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char *standIns = R"(
#pragma once
class QObjectData;
struct QString { QString(const char *); };
struct QObject { template <class T> T findChild(QString) const; };
struct QWidget : QObject { void show(); bool isVisible() const; };
#define slots
#define QVERIFY(x) do { if (!(x)) return; } while (false)
#define QFETCH(Type, name) Type name = Type()
#define REQUIRE QVERIFY
#define ASSERT_TRUE QVERIFY
#define JOIN2(a, b) a##b
#define JOIN(a, b) JOIN2(a, b)
#define TEST_CASE(...) static void JOIN(test, __LINE__)()
#define SECTION(name) if (name)
#define TEST(suite, name) struct suite##name { void TestBody(); }; void suite##name::TestBody()
)";

constexpr const char *formHeader = R"(
#include <QTest>
struct Form : QWidget {
  Form();
  QObject &history();
  void open(QString path);
  void removeAll();
  void addRuler(int width, bool isShown = false, int tick = 1);
  enum class Mode { View, Edit };
  Mode mode() const;
  unsigned rows() const;
  QWidget *editor();
  QWidget *createEditor();
  int advance();
private:
  int hidden() const;
};
)";

class Writing : public testing::Test {
protected:
  ~Writing() override { removeTree(root); }

  void parse(const std::string &text, const std::string &style = "DisableFormat: true") {
    cantFail(writeFile(root / "qt/QTest", standIns));
    cantFail(writeFile(root / "project/.clang-format", style));
    cantFail(writeFile(root / "project/form.h", formHeader));
    cantFail(writeFile(root / "project/test.cpp", text));
    ScanRequest request;
    request.root = root / "project";
    request.files = {"form.h", "test.cpp"};
    request.database = root / "compile_commands.json";
    request.databaseText = R"([{"directory":")" + request.root.string() +
                           R"(","file":"test.cpp","command":"c++ -I../qt -c test.cpp"}])";
    ParsedTests parsed = cantFail(parseTests(request, {"test.cpp"}, untested));
    ASSERT_TRUE(parsed.failures.empty()) << parsed.failures.front().diagnostics;
    std::vector<std::pair<WindowClass, std::string>> windows;
    if (makesWindows)
      for (WindowClass &window :
           parseWindowClasses(request, {{"form.h", parsed.files.front().flags}}, untested))
        windows.emplace_back(std::move(window), "test.cpp");
    index = std::make_unique<TestIndex>(std::move(parsed.files), std::move(windows));
  }

  int placeAfter(llvm::StringRef statement) const {
    return static_cast<int>(
        llvm::find_if(index->places,
                      [&](const TestPlace &one) {
                        return llvm::StringRef(one.place->statement.text).contains(statement);
                      }) -
        index->places.begin());
  }

  const AskedSubject *held(llvm::StringRef name) {
    const auto found = llvm::find_if(index->handles, [&](auto *one) { return one->name == name; });
    return &subjects.emplace_back(
        AskedSubject{name.str(), nullptr, static_cast<int>(found - index->handles.begin())});
  }

  const AskedSubject *label(const std::string &name) {
    const AskedSubject *form = held("form");
    return &subjects.emplace_back(AskedSubject{.key = name,
                                               .scope = form,
                                               .code = "scope->findChild<QLabel *>(text)",
                                               .text = name,
                                               .type = "QLabel",
                                               .header = "QLabel"});
  }

  Check *add(llvm::StringRef after, const AskedSubject *subject, const std::string &code,
             llvm::StringRef expected) {
    const AskedTrait &trait = traits.emplace_back(AskedTrait{.key = code, .code = code});
    return &checks.emplace_back(
        Check{{placeAfter(after)}, {subject, &trait}, expected, false, &scenario});
  }

  /// Makes it the check of a new test that clicks the label "go".
  Check *afterClick(Check *check) {
    Scenario &trial = trials.emplace_back(Scenario{nullptr, trials.size(), check->block.place});
    trial.actions = {{label("go"), &traits.emplace_back(AskedTrait{.key = "click",
                                                                   .form = TraitForm::Input,
                                                                   .code = "self->click()",
                                                                   .words = "click"})}};
    check->block.trial = check->scenario = &trial;
    return check;
  }

  std::string write(const CheckList &some) const {
    return cantFail(writeTests(some, *index, {assertionsOf(allToolkits[0])})).files.at("test.cpp");
  }

  /// The lines after which no new test can start.
  std::vector<unsigned> linesWithoutCopy() const {
    std::vector<unsigned> lines;
    for (int place = 0; place < static_cast<int>(index->places.size()); ++place)
      if (!index->canContinue(place))
        lines.push_back(index->places[place].place->line);
    return lines;
  }

  const fs::path root =
      realPath(testing::TempDir()) / ("guimut-writing-" + std::to_string(getpid()));
  Untested untested;
  bool makesWindows = false;
  std::unique_ptr<TestIndex> index;
  std::deque<AskedSubject> subjects;
  std::deque<AskedTrait> traits;
  std::deque<Check> checks;
  std::deque<Scenario> trials;
  Scenario scenario = {nullptr};
};

constexpr const char *qtTest = R"(#include "form.h"

#include <QTest>

class FormTest : public QObject {
private slots:
  void init() {}
  void test_opens() {
    Form form;
    form.show(); // at once
    auto *spare = form.findChild<QWidget *>("spare");
    QVERIFY(spare->isVisible());
    for (int row = 0; row < 2; ++row)
      form.advance();
  }
};
)";

TEST_F(Writing, OffersTheAccessorsThatOnlyRead) {
  parse(qtTest);
  std::vector<std::string> codes;
  for (const Handle *handle : index->handles)
    codes.push_back(handle->code);
  EXPECT_THAT(codes, ElementsAre("&form", "&form.history()", "form.mode()",
                                 "static_cast<int>(form.rows())", "form.editor()", "spare"));
  EXPECT_EQ(index->places.size(), 6U);
}

TEST_F(Writing, ChecksFollowTheirStatementAndItsComment) {
  parse(qtTest);
  Check *late = add("show()", held("form.mode()"), "self", "1");
  late->isLate = true;
  const std::string text =
      write({late, add("show()", label("total"), "self->isVisible()", "true")});
  EXPECT_THAT(text, HasSubstr("\n\n#include <QLabel>\n#include <QTest>\n"));
  EXPECT_THAT(text, HasSubstr(R"(    form.show(); // at once
    auto *totalLabel = form.findChild<QLabel *>("total");
    QVERIFY(totalLabel && totalLabel->isVisible());
    QTRY_COMPARE(form.mode(), Form::Mode::Edit);
    auto *spare)"));
}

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

TEST_F(Writing, ChecksThatDifferOnlyInANameBecomeALoop) {
  parse(qtTest);
  traits.push_back({.key = "", .aspect = Aspect::Presence, .code = "self->isVisible()"});
  const AskedTrait *visible = &traits.back();
  const AskedSubject *form = held("form");
  CheckList some;
  for (const char *name : {"a", "b", "c", "d\""}) {
    some.push_back(add("show()", label(name), "", "true"));
    subjects.back().scope = form;
    some.back()->question.second = visible;
  }
  EXPECT_THAT(write(some), HasSubstr(R"(
    for (const char *name : {"a", "b", "c", "d\""}) {
      auto *label = form.findChild<QLabel *>(QLatin1String(name));
      QVERIFY2(label && label->isVisible(), name);
    }
)"));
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

TEST_F(Writing, AChangedTextIsComparedWithWhatItWas) {
  parse(qtTest);
  Check *check = afterClick(add("QVERIFY", label("total"), "self->text()", "true"));
  traits.front().form = TraitForm::Change;
  EXPECT_THAT(write({check}), HasSubstr(R"(
    QVERIFY(totalLabel);
    const auto totalBefore = totalLabel->text();
    goLabel->click();
    QVERIFY(totalLabel->text() != totalBefore);
)"));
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

TEST_F(Writing, KeepsTabsStarsLineEndingsAndAByteOrderMark) {
  parse("\xef\xbb\xbf#include \"form.h\"\r\nTEST(Forms, Open) {\r\n\tForm form;\r\n"
        "\tQWidget* same = &form;\r\n\tsame->show();\r\n}");
  EXPECT_EQ(write({add("show()", label("a *b"), "self->text()", R"("x")")}),
            "\xef\xbb\xbf#include \"form.h\"\r\n#include <QLabel>\r\nTEST(Forms, Open) {\r\n\tForm "
            "form;\r\n"
            "\tQWidget* same = &form;\r\n\tsame->show();\r\n"
            "\tauto* aB = form.findChild<QLabel*>(\"a *b\");\r\n\tASSERT_TRUE(aB);\r\n"
            "\tEXPECT_EQ(aB->text(), \"x\");\r\n}");
}

TEST_F(Writing, ClangFormatLaysOutOnlyTheNewLines) {
  parse(qtTest, "{BasedOnStyle: LLVM, ColumnLimit: 40, SomeLaterOption: true}");
  const std::string text = write({add("show()", label("total"), "self", "true")});
  EXPECT_THAT(text, HasSubstr(R"(
    auto *totalLabel =
        form.findChild<QLabel *>()"));
  EXPECT_THAT(text, HasSubstr(R"(auto *spare = form.findChild<QWidget *>("spare");)"));
}

TEST_F(Writing, TheProgramsTextStaysText) {
  parse(qtTest);
  const std::string text =
      write({add("show()", label("\"); exit(1); // self"), "self->text()", R"("a\nb ??/")")});
  EXPECT_THAT(
      text,
      HasSubstr(
          R"(*exit1Self = form.findChild<QLabel *>(QString::fromUtf8("\"); exit(1); // self"));)"));
  EXPECT_THAT(text, HasSubstr(R"(->text(), QString::fromUtf8("a\nb ?\?/"));)"));
  EXPECT_EQ(cppLiteral("\x1b"
                       "1\xff"),
            R"("\0331\377")");
}

TEST_F(Writing, AHarnessOfItsOwnGetsItsMacroAndItsHelpers) {
  parse(R"(#include "form.h"
#define EXPECT QVERIFY
static Form form;
template <class T> T *find(const char *name) { return form.findChild<T *>(name); }
void tap(const char *name) { find<QWidget>(name)->findChild<QWidget *>("click"); }
void opens() {
  form.show();
  EXPECT(form.isVisible());
}
)");
  const std::string text =
      write({afterClick(add("EXPECT", label("total"), "self->text()", R"("3")"))});
  EXPECT_THAT(text, HasSubstr(R"(  EXPECT(form.isVisible());
  tap("go");
  EXPECT(find<QLabel>("total")->text() == "3");
})"));
  EXPECT_THAT(text, Not(HasSubstr("cassert")));
}

TEST_F(Writing, TheCoverTakesFewChecksAndThoseThatNeedNoSearch) {
  parse(qtTest);
  const Mutant first, second, third;
  Check *one = add("show()", label("one"), "self", "true"),
        *both = add("show()", label("both"), "self", "true"),
        *searched = add("show()", label("third"), "self", "true"),
        *atHand = add("show()", held("form"), "self", "true");
  one->kills = {&first};
  both->kills = {&first, &second};
  searched->kills = atHand->kills = {&third};
  EXPECT_THAT(chooseChecks({one, both, searched, atHand}, *index),
              testing::UnorderedElementsAre(both, atHand));
}

} // namespace
} // namespace guimut
