#include "Sample.h"

#include "Report/Exchange/Formats.h"
#include "Report/Json.h"
#include "Report/Matrix/Matrix.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace guimut {
namespace {

using Names = std::vector<std::string>;

/// A mutant for each list of killers. All the tests reach each.
Results killedBy(const Names &tests, const std::vector<Names> &killers) {
  Results results;
  results.hasMatrix = true;
  for (const std::string &test : tests)
    results.tests.push_back({test, "", 1});
  for (const auto &[index, names] : llvm::enumerate(killers)) {
    Result &result = results.results.emplace_back(
        sample::result("REW-" + std::to_string(index), index + 1, Verdict::Killed));
    result.outcome.tests = tests;
    result.outcome.killingTest = names.front();
    result.outcome.killingTests = names;
  }
  return results;
}

std::string standings(const Results &results) {
  const std::string json = formatResults(results);
  return sample::jsonAt(json, "matrix needed") + sample::jsonAt(json, "matrix redundant") +
         sample::jsonAt(json, "matrix kill_nothing");
}

TEST(Matrix, NamesOneOfTwoTestsThatKillTheSame) {
  Results results = killedBy({"a", "b", "idle", "flaky"}, {{"a", "b"}, {"a", "b"}});
  results.tests.back().problem = "is flaky";
  EXPECT_EQ(standings(results), R"(["a"]["b"]["idle"])");
  EXPECT_EQ(sample::jsonAt(formatResults(results), "matrix tests 1"),
            R"({"covered_by":["a"],"kills":["REW-0","REW-1"],"name":"b","sole_kills":0})");
  EXPECT_EQ(summariseMatrix(results),
            "Matrix: 1 of 3 tests is needed for the 2 kills; see `guimut report --format=matrix`\n"
            "Kill nothing: idle\nRedundant for these mutants: b\n");
  EXPECT_THAT(formatStryker(results, sample::noRecords()),
              testing::ContainsRegex(R"("killedBy": \[\s+"a",\s+"b"\s+\])"));
}

TEST(Matrix, AKillOfAHarmlessMutantIsNoMerit) {
  Results results = killedBy({"brittle", "sound"}, {{"brittle"}, {"sound"}});
  results.results[0].mutant.tolerated = true;
  EXPECT_EQ(standings(results), R"(["sound"][]["brittle"])");
}

TEST(Matrix, KeepsAllCasesOfAProgramWhoseOrderCounts) {
  EXPECT_EQ(standings(killedBy({"app::a", "app::b", "other"}, {{"app", "app::b", "other"}})),
            R"(["app::a","app::b","app"]["other"][])");
}

TEST(Matrix, KeepsAllThatReachAKillWithoutAList) {
  Results results = killedBy({"a", "b", "c"}, {{"a"}});
  results.results[0].outcome.killingTests.reset();
  results.results[0].outcome.tests = {"a", "b"};
  EXPECT_EQ(standings(results), R"(["a","b"][]["c"])");
}

TEST(Matrix, NoLineBeginsWithTheNameOfATest) {
  const Results results = killedBy({"::error::a", sample::awkwardText}, {{"::error::a"}});
  EXPECT_THAT("\n" + formatMatrix(results, {}) + summariseMatrix(results),
              testing::Not(testing::ContainsRegex("\n *::|\x1b")));
}

TEST(Matrix, TheNeededTestsMakeEveryKillAndNoneOfThemIsSpare) {
  const Names tests = {"a", "b", "c", "d", "e", "f", "g", "h"};
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    std::vector<Names> killers(1 + random() % 14);
    for (Names &names : killers)
      std::ranges::sample(tests, std::back_inserter(names), 2 + random() % 2, random);
    const Results results = killedBy(tests, killers);
    std::set<std::string> needed, indispensable;
    for (const MatrixRow &row : buildMatrix(results))
      if (row.standing == MatrixRow::Needed)
        needed.insert(row.test);
    for (Names names : killers) {
      std::erase_if(names, [&](const std::string &name) { return !needed.contains(name); });
      ASSERT_FALSE(names.empty()) << seed;
      if (names.size() == 1)
        indispensable.insert(names.front());
    }
    EXPECT_EQ(needed, indispensable) << seed;
  }
}

} // namespace
} // namespace guimut
