// Which checks are chosen, and how they are spelt and laid out.
#include "Writing.h"

#include "Strengthen/Search/Cover.h"

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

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
