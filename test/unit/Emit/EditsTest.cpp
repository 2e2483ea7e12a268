#include "Emit/Edits.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace guimut {

static FilledEdit around(unsigned begin, unsigned end, const char *prefix, const char *suffix,
                         bool drops = false) {
  return fillEdit({"a.cpp", begin, end, prefix, suffix, drops}, Edit::placeholder, "M");
}

TEST(Edits, NestLikeExpressions) {
  EXPECT_EQ(
      cantFail(applyEdits("f(x)g", {around(2, 3, "in($MUTANT,", ")"), around(4, 5, "<$MUTANT", ">"),
                                    around(0, 4, "out($MUTANT,", ")")})),
      "out(M,f(in(M,x)))<Mg>");
}

TEST(Edits, SharedBracketsAreMadeOnceAndOutermost) {
  EXPECT_EQ(cantFail(applyEdits("f()", {around(0, 3, "", ",a$MUTANT"), around(0, 3, "(", ")"),
                                        around(0, 3, "", ",b$MUTANT"), around(0, 3, "(", ")")})),
            "(f(),bM,aM)");
}

TEST(Edits, DroppedTextKeepsItsLineBreaks) {
  EXPECT_EQ(cantFail(applyEdits("a\r\n->b(c)", {around(1, 6, "$MUTANT", "", true)})), "aM\r\n(c)");
}

TEST(Edits, RefuseWhatCannotBeRight) {
  EXPECT_EQ(
      toString(applyEdits("abcd", {around(0, 2, "(", ")"), around(1, 3, "[", "]")}).takeError()),
      "two edits of a.cpp overlap at byte 1");
  EXPECT_EQ(toString(applyEdits("ab", {around(0, 3, "(", ")")}).takeError()),
            "a.cpp has changed since it was scanned");
}

TEST(Edits, LeaveEveryOtherByte) {
  EXPECT_TRUE(rc::check([](std::string source) {
    std::erase(source, '@');
    std::vector<FilledEdit> edits;
    for (unsigned begin = 0, end = source.size(); begin < end; ++begin) {
      edits.push_back(around(begin, end, "@", "@"));
      end = *rc::gen::inRange(begin, end + 1);
    }
    std::string edited = cantFail(applyEdits(source, edits));
    RC_ASSERT(std::erase(edited, '@') == 2 * edits.size());
    RC_ASSERT(edited == source);
  }));
}

} // namespace guimut
