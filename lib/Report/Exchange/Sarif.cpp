#include "Report/Exchange/Formats.h"

#include "Model/ResultsJson.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Suggest/Suggestion.h"
#include "Report/Terminal.h"
#include "Report/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

static std::string uriOfPath(llvm::StringRef path) {
  std::string uri;
  for (const char letter : path)
    if (llvm::isAlnum(letter) || llvm::StringRef("/-._~").contains(letter))
      uri += letter;
    else
      uri += "%" + llvm::toHex(llvm::StringRef(&letter, 1));
  return uri;
}

/// In a message, braces make a placeholder and brackets a link.
static json::Object sarifMessage(llvm::StringRef text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    if (letter == '{' || letter == '}')
      escaped += letter;
    else if (letter == '[' || letter == ']')
      escaped += '\\';
    escaped += letter;
  }
  return json::Object{{"text", std::move(escaped)}};
}

static json::Object sarifResult(const Result &result, const Suggestion &suggestion,
                                Sources &sources) {
  const Location span = sources.inUtf16(result.mutant.site->location);
  const Section section = sectionOf(result);
  json::Object place{
      {"artifactLocation", json::Object{{"uri", uriOfPath(sources.repositoryPath(span.file))},
                                        {"uriBaseId", "%SRCROOT%"}}},
      {"region", json::Object{{"startLine", span.line},
                              {"startColumn", span.column},
                              {"endLine", span.endLine},
                              {"endColumn", span.endColumn}}}};
  json::Object properties{{"id", result.mutant.id},
                          {"verdict", verdictName(result.outcome.verdict)}};
  std::string message =
      llvm::formatv("{0}: {1}. Cause: {2}. {3}", resultLabel(result), result.mutant.description,
                    describeCause(result), suggestion.advice);
  if (!suggestion.code.empty()) {
    properties["assertion"] = formatSuggestedCode(suggestion);
    message += " see 'guimut show " + result.mutant.id + "'.";
  }
  return json::Object{
      {"ruleId", result.mutant.acronym},
      {"level", section == Section::Errors       ? "error"
                : section == Section::MissedLook ? "note"
                                                 : "warning"},
      {"message", sarifMessage(llvm::StringRef(message).rtrim())},
      {"locations", json::Array{json::Object{{"physicalLocation", std::move(place)}}}},
      {"partialFingerprints", json::Object{{"guimutId/v1", result.mutant.id}}},
      {"properties", std::move(properties)}};
}

static json::Object sarifTool(const Results &results) {
  json::Array rules;
  for (const OperatorRow &row : scoreResults(results).operators)
    rules.push_back(
        json::Object{{"id", row.acronym},
                     {"shortDescription", sarifMessage(operatorName(row.acronym))},
                     {"fullDescription",
                      sarifMessage(operatorName(row.acronym).str() +
                                   (row.tolerated ? ": a harmless change, on which good tests pass."
                                                  : ": a fault, on which good tests fail."))}});
  return json::Object{
      {"driver",
       json::Object{{"name", "guimut"}, {"version", GUIMUT_VERSION}, {"rules", std::move(rules)}}}};
}

/// Those that need attention. Errors come first, and faults of appearance last. Within a level,
/// each cause gets a result before any gets its second.
static std::vector<const Result *> byUrgency(const Results &results) {
  std::vector<std::tuple<int, bool, size_t, const Result *>> ranked;
  for (const Group &group : groupResults(results))
    for (const Result *result : group)
      if (const Section section = sectionOf(*result); needsAttention(*result))
        ranked.emplace_back(section == Section::Errors       ? 0
                            : section == Section::MissedLook ? 2
                                                             : 1,
                            result != group.front(), ranked.size(), result);
  llvm::sort(ranked);
  std::vector<const Result *> sorted;
  sorted.reserve(ranked.size());
  for (const auto &entry : ranked)
    sorted.push_back(std::get<const Result *>(entry));
  return sorted;
}

std::string formatSarif(const Results &results, const Records &records) {
  const Suggester suggester(records);
  Sources sources(records);
  json::Array findings;
  const std::vector<const Result *> urgent = byUrgency(results);
  for (const Result *result : llvm::ArrayRef(urgent).take_front(mostSarifResults))
    findings.push_back(sarifResult(*result, suggester.suggest(*result), sources));
  json::Object run{{"tool", sarifTool(results)}, {"columnKind", "utf16CodeUnits"}};
  if (urgent.size() > findings.size()) {
    const std::string text =
        llvm::formatv("These are the most urgent {0} of {1} results. 'guimut report "
                      "--format=json' has them all.",
                      findings.size(), urgent.size());
    run["invocations"] = json::Array{json::Object{
        {"executionSuccessful", true},
        {"toolExecutionNotifications",
         json::Array{json::Object{{"level", "note"}, {"message", sarifMessage(text)}}}}}};
  }
  run["results"] = std::move(findings);
  json::Array runs;
  runs.push_back(std::move(run));
  json::Object log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"}};
  log["runs"] = std::move(runs);
  return llvm::formatv("{0:1}\n", json::Value(std::move(log)));
}

} // namespace guimut
