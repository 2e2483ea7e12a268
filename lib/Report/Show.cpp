#include "Report/Show.h"

#include "Model/ResultsJson.h"
#include "Report/Json.h"
#include "Report/MismatchTable.h"
#include "Report/Sections.h"
#include "Report/Text.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

std::string formatPatchForReading(llvm::StringRef patch, const TextStyle &style) {
  std::string text;
  for (const llvm::StringRef line :
       llvm::split(patch.split("\n--- /dev/null\n").first.rtrim('\n'), '\n')) {
    const Colour colour = line.starts_with("--- ") || line.starts_with("+++ ") ? Colour::Bold
                          : line.starts_with("@@")                             ? Colour::Cyan
                          : line.starts_with("+")                              ? Colour::Green
                          : line.starts_with("-")                              ? Colour::Red
                                                                               : Colour::Plain;
    text += style.paint(colour, printableLine(line)) + "\n";
  }
  return text;
}

static std::string formatFacts(const Result &result, const TextStyle &style) {
  constexpr size_t mostTests = 12;
  const Outcome &outcome = result.outcome;
  const std::string &function = result.mutant.site->function;
  std::string text;
  auto add = [&](llvm::StringRef label, llvm::StringRef value) {
    if (!value.empty())
      text += style.paint(Colour::Dim, label) + std::string(10 - label.size(), ' ') +
              printable(value) + "\n";
  };
  const std::string cause = describeCause(result);
  add("Cause:", llvm::StringRef(cause).split('\n').first);
  add("Note:", cause == outcome.reason ? "" : outcome.reason);
  add("Operator:", operatorName(result.mutant.acronym).str() +
                       (result.mutant.tolerated ? ", which tests should tolerate" : ""));
  add("In:", function);
  std::vector<std::string> tests = llvm::ArrayRef(outcome.tests).take_front(mostTests);
  if (outcome.tests.size() > mostTests)
    tests.push_back("and " + std::to_string(outcome.tests.size() - mostTests) + " more");
  add("Tests:", outcome.verdict == Verdict::NotCovered ? "none" : llvm::join(tests, ", "));
  return text;
}

std::string formatMutant(const MutantDetails &mutant, const TextStyle &style) {
  constexpr size_t mostLogLines = 20;
  const Result &result = mutant.result;
  std::string text = formatResultHeadline(result, style) + "\n" + formatFacts(result, style);
  auto heading = [&](llvm::StringRef title) {
    text += "\n" + style.paint(Colour::Bold, title) + "\n";
  };
  heading("Patch");
  text += formatPatchForReading(mutant.patch, style);
  if (!result.outcome.mismatches.empty()) {
    heading("Mismatches");
    text += formatMismatches(result.outcome.mismatches, style);
  }
  if (!mutant.log.empty()) {
    heading("End of the output");
    const auto lines = llvm::to_vector(llvm::split(llvm::StringRef(mutant.log).rtrim(), '\n'));
    for (const llvm::StringRef line : llvm::ArrayRef(lines).take_back(mostLogLines))
      text += style.paint(Colour::Dim, "| ") + printableLine(line) + "\n";
  }
  if (!mutant.suggestion.advice.empty()) {
    heading("Suggestion");
    text += printable(mutant.suggestion.advice) + "\n";
    if (!mutant.suggestion.code.empty())
      text += "\n" + formatSuggestedCode(mutant.suggestion);
  }
  return text;
}

static json::Value describeSuggestion(const Suggestion &suggestion) {
  if (suggestion.advice.empty())
    return nullptr;
  json::Object suggested{{"advice", validUtf8(suggestion.advice)}};
  if (!suggestion.code.empty()) {
    suggested["code"] = suggestion.code;
    suggested["headers"] = suggestion.headers;
    suggested["test"] = suggestion.test;
  }
  if (!suggestion.function.empty())
    suggested["function"] = suggestion.function;
  if (!suggestion.file.empty())
    suggested["after"] = json::Object{{"file", suggestion.file}, {"line", suggestion.line}};
  return suggested;
}

std::string formatMutantJson(const MutantDetails &mutant) {
  json::Value document = toJSON(mutant.result);
  json::Object &fields = *document.getAsObject();
  fields["format"] = "guimut-mutant";
  fields["version"] = 1;
  fields["cause"] = validUtf8(describeCause(mutant.result));
  fields["patch"] = validUtf8(mutant.patch);
  fields["suggestion"] = describeSuggestion(mutant.suggestion);
  return llvm::formatv("{0:1}\n", document);
}

std::string formatFinding(const Finding &finding, const Suggestion &suggestion,
                          const TextStyle &style) {
  constexpr size_t mostMutants = 20;
  std::string text = formatFindingHeadline(finding, style) + "\n" + printable(finding.advice) +
                     "\n\n" + style.paint(Colour::Bold, "Mutants") + "\n";
  for (const Result *result : llvm::ArrayRef(finding.mutants).take_front(mostMutants))
    text += formatResultLines(*result, style);
  if (finding.mutants.size() > mostMutants)
    text += "... and " + std::to_string(finding.mutants.size() - mostMutants) +
            " more, which `guimut report` lists\n";
  if (!suggestion.code.empty())
    text += "\n" +
            style.paint(Colour::Bold, "Suggestion for " + finding.mutants.front()->mutant.id) +
            "\n" + printable(suggestion.advice) + "\n\n" + formatSuggestedCode(suggestion);
  return text;
}

std::string formatFindingJson(const Finding &finding, const Suggestion &suggestion) {
  json::Value document = toJSON(finding);
  json::Object &fields = *document.getAsObject();
  fields["format"] = "guimut-finding";
  fields["version"] = 1;
  fields["suggestion"] = describeSuggestion(suggestion);
  return llvm::formatv("{0:1}\n", document);
}

} // namespace guimut
