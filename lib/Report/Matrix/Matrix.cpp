#include "Report/Matrix/Matrix.h"

#include "Model/Score.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <map>
#include <set>

namespace guimut {
namespace {

class MatrixBuilder {
public:
  explicit MatrixBuilder(const Results &results) {
    for (const TestRecord &test : results.tests)
      if (test.problem.empty())
        addRow(test.name);
    listedRows = rows.size();
    for (const Result &result : results.results)
      addResult(result);
  }

  std::vector<MatrixRow> build() {
    chooseNeeded();
    for (MatrixRow &row : rows) {
      if (row.standing == MatrixRow::Needed || row.kills.empty())
        continue;
      row.standing = MatrixRow::Redundant;
      std::set<size_t> covering;
      for (const Result *result : row.kills)
        if (const auto &others = killers.at(result);
            llvm::none_of(others, [&](size_t other) { return covering.contains(other); }))
          covering.insert(*llvm::find_if(others, [&](size_t other) { return isNeeded(other); }));
      for (const size_t other : covering)
        row.coveredBy.push_back(rows[other].test);
    }
    return std::move(rows);
  }

private:
  size_t addRow(const std::string &test) {
    const auto [entry, isNew] = indexes.try_emplace(test, rows.size());
    if (isNew)
      rows.push_back({test});
    return entry->second;
  }

  bool isNeeded(size_t row) const { return rows[row].standing == MatrixRow::Needed; }

  /// Marks the test as needed, with all its cases if it has any.
  void keep(const std::string &test) {
    if (!kept.insert(test).second)
      return;
    for (MatrixRow &row : rows)
      if (row.test == test || row.test.starts_with(test + "::"))
        row.standing = MatrixRow::Needed;
  }

  void addResult(const Result &result) {
    const Outcome &outcome = result.outcome;
    const bool isKilled = outcome.verdict == Verdict::Killed;
    if (result.mutant.tolerated || !(isKilled || isMissed(result)))
      return;
    for (const std::string &test : outcome.tests)
      if (const auto found = indexes.find(test); found != indexes.end())
        ++rows[found->second].reached;
    if (!isKilled)
      return;
    if (!outcome.killingTests || outcome.killingTests->empty()) {
      // Its runs were cut short, so any of its tests may kill it.
      for (const std::string &test : outcome.tests)
        keep(test);
      return keep(outcome.killingTest);
    }
    std::vector<size_t> &ofMutant = killers[&result];
    std::vector<size_t> cases;
    for (const std::string &test : *outcome.killingTests) {
      const size_t row = ofMutant.emplace_back(addRow(test));
      rows[row].kills.push_back(&result);
      if (row < listedRows) {
        cases.push_back(row);
      } else {
        rows[row].standing = MatrixRow::Needed;
        keep(test);
      }
    }
    if (const std::vector<size_t> &smallest = cases.empty() ? ofMutant : cases;
        smallest.size() == 1)
      ++rows[smallest.front()].soleKills;
  }

  /// Takes the test that adds the most kills until none is missing, and then gives back each that
  /// later ones have made needless. The fewest tests that would do are too hard to find.
  void chooseNeeded() {
    std::map<const Result *, size_t> neededKillers;
    auto setNeeded = [&](MatrixRow &row, bool needed) {
      row.standing = needed ? MatrixRow::Needed : MatrixRow::KillsNothing;
      for (const Result *result : row.kills)
        neededKillers[result] += needed ? 1 : -1;
    };
    auto killsWith = [&](const MatrixRow &row, size_t others) {
      return llvm::count_if(row.kills,
                            [&](const Result *result) { return neededKillers[result] == others; });
    };
    for (MatrixRow &row : rows)
      if (row.standing == MatrixRow::Needed)
        setNeeded(row, true);
    for (MatrixRow &row : rows)
      if (row.standing != MatrixRow::Needed && row.soleKills > 0)
        setNeeded(row, true);
    std::vector<MatrixRow *> taken;
    while (!rows.empty()) {
      MatrixRow &best = *std::ranges::max_element(
          rows, {}, [&](const MatrixRow &row) { return killsWith(row, 0); });
      if (killsWith(best, 0) == 0)
        break;
      setNeeded(*taken.emplace_back(&best), true);
    }
    for (MatrixRow *row : llvm::reverse(taken))
      if (killsWith(*row, 1) == 0)
        setNeeded(*row, false);
  }

  std::vector<MatrixRow> rows;
  /// Those of the tests that the results list. Any further one is a whole program.
  size_t listedRows = 0;
  llvm::StringMap<size_t> indexes;
  std::map<const Result *, std::vector<size_t>> killers;
  std::set<std::string> kept;
};

} // namespace

std::vector<MatrixRow> buildMatrix(const Results &results) {
  return MatrixBuilder(results).build();
}

} // namespace guimut
