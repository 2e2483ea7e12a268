#include "Report/Text.h"

#include "Model/ResultsJson.h"
#include "Report/Matrix/Matrix.h"
#include "Report/Sections.h"
#include "Report/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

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

std::string formatFindingHeadline(const Finding &finding, const TextStyle &style) {
  return style.paint(Colour::Bold, formatLocation(finding.location) + ":") + " " +
         style.paint(finding.isCosmetic ? Colour::Plain : Colour::Yellow, finding.title) + " (" +
         describeSize(finding) + ") " + style.paint(Colour::Dim, "[" + finding.id + "]") + "\n";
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
  if (results.gated)
    text += describeNewMisses(results) + "\n";
  return text;
}

/// Of the brittle tests or the errors.
static std::string formatSection(const Results &results, Section section, size_t most,
                                 const TextStyle &style) {
  std::string text;
  const std::vector<const Result *> all = resultsIn(results, section);
  for (const Result *result : llvm::ArrayRef(all).take_front(most))
    text += formatResultLines(*result, style);
  if (all.size() > most)
    text += "... and " + std::to_string(all.size() - most) + " more, which `guimut report` lists\n";
  return text;
}

/// What the figures leave unsaid.
static std::string formatRemarks(const Results &results) {
  std::string text;
  if (const std::string notRun = describeOperatorsNotRun(scoreResults(results)); !notRun.empty())
    text += notRun + "\n";
  for (const TestRecord &test : results.tests)
    if (!test.problem.empty())
      text += "Left out: " + printable(test.name) + ": " +
              printable(llvm::StringRef(test.problem).split('\n').first) + "\n";
  if (const size_t dead =
          llvm::count_if(results.results, [](const Result &result) { return result.outcome.dead; }))
    text += "Of the killed, " + std::to_string(dead) + " crashed before any window appeared.\n";
  return text;
}

static std::string paragraph(const std::string &lines) { return lines.empty() ? "" : lines + "\n"; }

static std::string formatFirstFindings(const Results &results, llvm::ArrayRef<Finding> findings,
                                       llvm::StringRef whereAllAre, const TextStyle &style) {
  // A screen of 24 rows must also hold the heading, the figures, the last messages and the prompt.
  constexpr size_t mostRows = 14;
  findings = findingsToActOn(results, findings);
  std::string lines;
  size_t shown = 0, rows = 0;
  for (const Finding &finding : findings.take_front(leadingFindings)) {
    const unsigned width =
        displayWidth(llvm::StringRef(formatFindingHeadline(finding, {})).rtrim());
    rows += style.columns ? llvm::divideCeil(width, style.columns) : 1;
    if (rows > mostRows && shown > 0)
      break;
    lines += formatFindingHeadline(finding, style);
    ++shown;
  }
  const std::string all =
      counted(findings.size(), "finding") + (results.gated ? " with new misses" : "");
  if (shown == findings.size())
    return shown == 0 ? "" : all + ":\n" + lines + "\n";
  return "The first " + std::to_string(shown) + " of " + all + "; " + whereAllAre.str() + ":\n" +
         lines + "\n";
}

std::string formatText(const Results &results, const TextStyle &style) {
  std::string text;
  const std::vector<Finding> findings = collectFindings(results);
  for (const Finding &finding : findings) {
    text += formatFindingHeadline(finding, style);
    for (const Result *result : finding.mutants)
      text += formatResultLines(*result, style);
    text += "\n";
  }
  text += paragraph(formatSection(results, Section::Brittle, SIZE_MAX, style) +
                    formatSection(results, Section::Errors, SIZE_MAX, style));
  text += paragraph(formatMatrix(results, style));
  const Scores scores = scoreResults(results);
  return text + formatOperators(scores, /*tolerated=*/false, style) +
         formatOperators(scores, /*tolerated=*/true, style) + formatRemarks(results) +
         (findings.size() > leadingFindings
              ? formatFirstFindings(results, findings, "all are above", style)
              : "") +
         formatFigures(results, style);
}

std::string formatSummary(const Results &results, llvm::ArrayRef<Finding> findings,
                          const TextStyle &style) {
  constexpr size_t mostOfASection = 5;
  return paragraph(formatSection(results, Section::Brittle, mostOfASection, style) +
                   formatSection(results, Section::Errors, mostOfASection, style) +
                   formatRemarks(results)) +
         paragraph(summariseMatrix(results)) +
         formatFirstFindings(results, findings, "`guimut report` lists all", style) +
         formatFigures(results, style);
}

} // namespace guimut
