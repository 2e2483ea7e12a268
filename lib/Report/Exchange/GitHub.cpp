#include "Report/Exchange/Formats.h"

#include "Report/Advice.h"
#include "Report/Findings/Findings.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Terminal.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static std::string commandProperty(llvm::StringRef text) {
  return percentEncoded(printable(text), "%:,");
}
static std::string commandMessage(llvm::StringRef lines) {
  return percentEncoded(lines.rtrim(), "%\n");
}

static std::string annotation(llvm::StringRef level, const Location &location,
                              llvm::StringRef title, llvm::StringRef message, Sources &sources) {
  const Location span = sources.inUtf16(location);
  // Columns are allowed only within one line.
  const std::string columns =
      span.line == span.endLine
          ? llvm::formatv(",col={0},endColumn={1}", span.column, span.endColumn).str()
          : "";
  return llvm::formatv("::{0} file={1},line={2},endLine={3}{4},title={5}::{6}\n", level,
                       commandProperty(sources.repositoryPath(span.file)), span.line, span.endLine,
                       columns, commandProperty(title), commandMessage(message));
}

static std::string annotationTitle(const Result &result) {
  return resultLabel(result).str() + ": " + result.mutant.description + " [" + result.mutant.id +
         "]";
}

std::string formatGitHub(const Results &results, const Records &records) {
  Sources sources(records);
  // GitHub shows only the first few annotations of a step, so the order matters.
  std::string text = "::notice title=guimut::" +
                     commandMessage(describeScore(scoreResults(results)) + "\n" +
                                    (results.gated ? describeNewMisses(results) : "")) +
                     "\n";
  const std::vector<Finding> findings = collectFindings(results);
  for (const Finding &finding : findingsToActOn(results, findings)) {
    const Result &first = *finding.mutants.front();
    const Suggestion suggestion = suggest(first, records);
    text += annotation("warning", finding.location,
                       finding.title + " (" + describeSize(finding) + ") [" + finding.id + "]",
                       printable(annotationTitle(first)) + "\n" + printable(describeCause(first)) +
                           "\n" +
                           printable(suggestion.code.empty() ? finding.advice : suggestion.advice) +
                           "\n" + formatSuggestedCode(suggestion),
                       sources);
  }
  for (const Section section : {Section::Brittle, Section::Errors})
    for (const Result *result : resultsIn(results, section))
      text += annotation(section == Section::Errors ? "error" : "warning",
                         result->mutant.site->location, annotationTitle(*result),
                         printable(describeCause(*result)) + "\n" +
                             printable(suggest(*result, records).advice),
                         sources);
  return text;
}

} // namespace guimut
