#include "Report/Exchange/Formats.h"

#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Suggest/Suggestion.h"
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

std::string formatGitHub(const Results &results, const Records &records) {
  const Suggester suggester(records);
  Sources sources(records);
  // GitHub shows only the first few annotations of a step, so the order matters.
  std::string text =
      "::notice title=guimut::" + commandMessage(describeScore(scoreResults(results))) + "\n";
  for (const Group &group : groupResults(results)) {
    const Result &result = *group.front();
    if (!needsAttention(result))
      break;
    const Location span = sources.inUtf16(result.mutant.site->location);
    const Suggestion suggestion = suggester.suggest(result);
    std::string message = printable(describeCause(result)) + "\n" + printable(suggestion.advice) +
                          "\n" + formatSuggestedCode(suggestion);
    if (group.size() > 1)
      message += llvm::formatv("{0} more with the same cause.", group.size() - 1);
    // Columns are allowed only within one line.
    const std::string columns =
        span.line == span.endLine
            ? llvm::formatv(",col={0},endColumn={1}", span.column, span.endColumn).str()
            : "";
    text += llvm::formatv(
        "::{0} file={1},line={2},endLine={3}{4},title={5}::{6}\n",
        sectionOf(result) == Section::Errors ? "error" : "warning",
        commandProperty(sources.repositoryPath(span.file)), span.line, span.endLine, columns,
        commandProperty(resultLabel(result).str() + ": " + result.mutant.description + " [" +
                        result.mutant.id + "]"),
        commandMessage(message));
  }
  return text;
}

} // namespace guimut
