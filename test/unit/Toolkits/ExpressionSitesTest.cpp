#include "Snippets.h"

#include <gtest/gtest.h>

namespace guimut {

static void expectExpressions(const std::string &code) {
  expectSites({{"a.cpp", code}}, {.expressions = true});
}

TEST(ExpressionSites, OperatorsConditionsAndReads) {
  expectExpressions(R"(
int one();
double half();
bool ready();
void compute(int *pointer, int count, const double ratio) {
  one() + 2;          // => + in one() + 2 [integral] [ordered]
  half() < 1;         // => < in half() < 1 [ordered]
  -one();             // => minus in -one()
  ready() && ready(); // => && in ready() && ready()
  pointer == nullptr; // => == in pointer == nullptr
  if (ready())        // => condition in ready()
    count *= 2;       // => *= in count *= 2 [integral]
  count++;            // => ++ in count++
  int copy = count;   // => read in count [integral] [modifiable]
  double same = ratio; // => read in ratio
})");
}

TEST(ExpressionSites, WhatMustStayConstantIsNone) {
  expectExpressions(R"(
void compute(int count) {
  constexpr int size = 2 + 3;
  int cells[size * 2];
  sizeof(count + 1);
  if constexpr (size > 1) {}
})");
}

TEST(ExpressionSites, MacrosAndTemplatesAreSkipped) {
  expectExpressions(R"(
int one();
#define CHECK(truth) (void)(truth)
void plain() { CHECK(one() > 1); }             // => skipped: an expression in a macro
template <class T> int generic() { return -one(); } // => skipped: an expression in a template
template <class T> void untyped() { T value(1, 2); }
)");
}

TEST(ExpressionSites, AreFoundOnlyOnRequestAndHaveNoToolkit) {
  const Snippets files = {
      {"a.cpp", "#include <QtWidgets>\nint one();\nint two() { return -one(); }"}};
  EXPECT_TRUE(scanSnippets(files).sites.empty());
  EXPECT_FALSE(scanSnippets(files, {.expressions = true}).sites.at(0).hasToolkit());
}

} // namespace guimut
