#include "Report/Text.h"

#include "Model/ResultsJson.h"
#include "Report/Sections.h"
#include "Report/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

static Colour inkOfResult(const Result &result) {
  const Verdict verdict = result.outcome.verdict;
  if (verdict == Verdict::Error || (isMissed(result) && verdict == Verdict::Survived))
    return Colour::Red;
  if (isMissed(result) || showsBrittleTest(result))
    return Colour::Yellow;
  return verdict == Verdict::Killed ? Colour::Green : Colour::Plain;
}

std::string formatResultHeadline(const Result &result, const TextStyle &style) {
  const std::string label =
      showsBrittleTest(result) ? "brittle test" : verdictName(result.outcome.verdict).str();
  return style.paint(Colour::Bold, formatLocation(result.mutant.site->location) + ":") + " " +
         style.paint(inkOfResult(result), label + ":") + " " +
         printable(result.mutant.description) + " " +
         style.paint(Colour::Dim, "[" + result.mutant.id + "]") + "\n";
}

std::string formatResultLines(const Result &result, const TextStyle &style) {
  const std::string cause = printable(llvm::StringRef(describeCause(result)).split('\n').first);
  // In a CI log, a line that begins with two colons is a command, however it is indented.
  return formatResultHeadline(result, style) + "    " +
         (llvm::StringRef(cause).ltrim().starts_with("::") ? "'" + cause + "'" : cause) + "\n";
}

static std::string formatOperators(const Scores &scores, bool tolerated, const TextStyle &style) {
  std::vector<const OperatorRow *> rows;
  for (const OperatorRow &row : scores.operators)
    if (row.tolerated == tolerated && hasRun(row))
      rows.push_back(&row);
  if (rows.empty())
    return "";

  using enum Verdict;
  std::vector<Verdict> columns = {Killed, Survived};
  for (Verdict verdict : {NotExercised, NotCovered, Equivalent, Invalid, Error, Ignored, NotRun})
    if (llvm::any_of(rows, [&](const OperatorRow *row) { return row->tally.count(verdict) > 0; }))
      columns.push_back(verdict);

  std::vector<TextTable::Cell> heading = {tolerated ? "To tolerate" : "To detect", "mutants"};
  for (Verdict verdict : columns)
    heading.emplace_back(verdictName(verdict).str());
  heading.emplace_back(tolerated ? "robustness" : "score");
  TextTable table("l" + std::string(heading.size() - 1, 'r'), heading);
  for (const OperatorRow *row : rows) {
    std::vector<TextTable::Cell> cells = {row->acronym, std::to_string(row->tally.total())};
    for (Verdict verdict : columns) {
      const unsigned count = row->tally.count(verdict);
      cells.emplace_back(std::to_string(count), count ? Colour::Plain : Colour::Dim);
    }
    cells.emplace_back(formatPercent(tolerated ? row->tally.robustness() : row->tally.score()));
    table.addRow(std::move(cells));
  }
  return table.render(style) + "\n";
}

std::string formatFigures(const Results &results, const TextStyle &style) {
  const Scores scores = scoreResults(results);
  std::string text = style.paint(Colour::Bold, describeScore(scores)) + "\n";
  if (const std::string robustness = describeRobustness(scores); !robustness.empty())
    text += robustness + "\n";
  return text;
}

std::string formatText(const Results &results, const TextStyle &style) {
  std::string text;
  unsigned dead = 0;
  for (const Result &result : results.results) {
    dead += result.outcome.dead;
    if (isMissed(result) || showsBrittleTest(result) || result.outcome.verdict == Verdict::Error)
      text += formatResultLines(result, style);
  }
  if (!text.empty())
    text += "\n";

  const Scores scores = scoreResults(results);
  text += formatOperators(scores, /*tolerated=*/false, style);
  text += formatOperators(scores, /*tolerated=*/true, style);
  if (const std::string notRun = describeOperatorsNotRun(scores); !notRun.empty())
    text += notRun + "\n";
  for (const TestRecord &test : results.tests)
    if (!test.problem.empty())
      text += "Left out: " + printable(test.name) + ": " +
              printable(llvm::StringRef(test.problem).split('\n').first) + "\n";
  if (dead)
    text += "Of the killed, " + std::to_string(dead) + " crashed before any window appeared.\n";
  return text + formatFigures(results, style);
}

} // namespace guimut
