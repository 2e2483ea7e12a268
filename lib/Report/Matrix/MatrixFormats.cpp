#include "Report/Matrix/Matrix.h"

#include "Model/Score.h"
#include "Report/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

static std::vector<std::string> testsStanding(llvm::ArrayRef<MatrixRow> rows,
                                              MatrixRow::Standing standing) {
  std::vector<std::string> names;
  for (const MatrixRow &row : rows)
    if (row.standing == standing)
      names.push_back(row.test);
  return names;
}

/// "2 of 5 tests make all 7 kills".
static std::string describeNeeded(llvm::ArrayRef<MatrixRow> rows, const Results &results) {
  const size_t tests =
      llvm::count_if(results.tests, [](const TestRecord &test) { return test.problem.empty(); });
  const size_t needed = testsStanding(rows.take_front(tests), MatrixRow::Needed).size();
  const unsigned kills = scoreResults(results).toDetect.caught();
  if (kills == 0)
    return "no test kills a mutant";
  return std::to_string(needed) + " of " + counted(tests, "test") + (needed == 1 ? " is" : " are") +
         " needed for the " + counted(kills, "kill");
}

std::string summariseMatrix(const Results &results) {
  if (!results.hasMatrix)
    return "";
  const std::vector<MatrixRow> rows = buildMatrix(results);
  std::string text =
      "Matrix: " + describeNeeded(rows, results) + "; see `guimut report --format=matrix`\n";
  for (const auto &[standing, heading] : {std::pair(MatrixRow::KillsNothing, "Kill nothing: "),
                                          {MatrixRow::Redundant, "Redundant for these mutants: "}})
    if (const std::vector<std::string> names = testsStanding(rows, standing); !names.empty())
      text += heading + printable(firstFew(names)) + "\n";
  return text;
}

static TextTable::Cell describeStanding(const MatrixRow &row) {
  if (row.standing == MatrixRow::Redundant)
    return {"redundant beside " + firstFew(row.coveredBy), Colour::Yellow};
  if (row.standing == MatrixRow::KillsNothing)
    return {row.reached ? "kills nothing" : "kills nothing, and reaches no mutant", Colour::Yellow};
  return row.kills.empty() ? "kept, since kills may rest on it" : "needed";
}

std::string formatMatrix(const Results &results, const TextStyle &style) {
  if (!results.hasMatrix)
    return "";
  const std::vector<MatrixRow> rows = buildMatrix(results);
  std::string text;
  // The counts come first: in a CI log, a line that begins with two colons is a command.
  TextTable table("rrrll", {"Reaches", "kills", "alone", "test", "standing"});
  for (const MatrixRow &row : rows) {
    table.addRow({std::to_string(std::max(row.reached, row.kills.size())),
                  std::to_string(row.kills.size()), std::to_string(row.soleKills), row.test,
                  describeStanding(row)});
    if (row.kills.empty())
      continue;
    text += style.paint(Colour::Bold, "Test " + row.test + " kills:") + "\n";
    for (const Result *result : row.kills)
      text += "  " + printable(formatLocation(result->mutant.site->location)) + ": " +
              printable(result->mutant.description) + " " +
              style.paint(Colour::Dim, "[" + result->mutant.id + "]") + "\n";
    text += "\n";
  }
  return text + table.render(style) + "\nMatrix: " + describeNeeded(rows, results) +
         ". No other test makes a kill that those do not.\nThis holds only for the mutants that "
         "ran: a test may "
         "check what none of them changes.\n";
}

llvm::json::Value describeMatrix(const Results &results) {
  namespace json = llvm::json;
  auto namesOf = [](const std::vector<std::string> &names) {
    return json::Array(llvm::map_range(names, validUtf8));
  };
  const std::vector<MatrixRow> rows = buildMatrix(results);
  json::Array tests;
  for (const MatrixRow &row : rows) {
    json::Object fields{
        {"name", validUtf8(row.test)},
        {"kills", json::Array(llvm::map_range(
                      row.kills, [](const Result *result) { return result->mutant.id; }))},
        {"sole_kills", row.soleKills}};
    if (row.standing == MatrixRow::Redundant)
      fields["covered_by"] = namesOf(row.coveredBy);
    tests.push_back(std::move(fields));
  }
  return json::Object{{"tests", std::move(tests)},
                      {"needed", namesOf(testsStanding(rows, MatrixRow::Needed))},
                      {"redundant", namesOf(testsStanding(rows, MatrixRow::Redundant))},
                      {"kill_nothing", namesOf(testsStanding(rows, MatrixRow::KillsNothing))}};
}

} // namespace guimut
