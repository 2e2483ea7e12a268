#include "Report/Exchange/Formats.h"

#include "Model/ResultsJson.h"
#include "Report/Advice.h"
#include "Report/Findings/Findings.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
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

namespace {

struct SarifEntry {
  const Result *result;
  /// Null unless the mutant is missed.
  const Finding *finding;
};

} // namespace

static json::Object sarifResult(const SarifEntry &entry, const Suggestion &suggestion,
                                Sources &sources) {
  const Result &result = *entry.result;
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
  if (entry.finding) {
    properties["finding"] = entry.finding->id;
    message = entry.finding->title + " (" + entry.finding->id + "). " + message;
  }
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

/// Errors, the first mutant of each finding, brittle tests, and then the findings' other mutants.
static std::vector<SarifEntry> byUrgency(const Results &results, llvm::ArrayRef<Finding> findings) {
  std::vector<SarifEntry> entries;
  for (const Result *result : resultsIn(results, Section::Errors))
    entries.push_back({result, nullptr});
  for (const Finding &finding : findings)
    entries.push_back({finding.mutants.front(), &finding});
  for (const Result *result : resultsIn(results, Section::Brittle))
    entries.push_back({result, nullptr});
  for (const Finding &finding : findings)
    for (const Result *result : llvm::drop_begin(finding.mutants))
      entries.push_back({result, &finding});
  return entries;
}

std::string formatSarif(const Results &results, const Records &records) {
  Sources sources(records);
  const std::vector<Finding> findings = collectFindings(results);
  const std::vector<SarifEntry> urgent = byUrgency(results, findings);
  json::Array listed;
  for (const SarifEntry &entry : llvm::ArrayRef(urgent).take_front(mostSarifResults)) {
    json::Object fields = sarifResult(entry, suggest(*entry.result, records), sources);
    if (results.gated)
      fields["baselineState"] = entry.finding && !entry.result->isNew ? "unchanged" : "new";
    listed.push_back(std::move(fields));
  }
  json::Object run{{"tool", sarifTool(results)}, {"columnKind", "utf16CodeUnits"}};
  if (urgent.size() > listed.size()) {
    const std::string text =
        llvm::formatv("These are the most urgent {0} of {1} results. 'guimut report "
                      "--format=json' has them all.",
                      listed.size(), urgent.size());
    run["invocations"] = json::Array{json::Object{
        {"executionSuccessful", true},
        {"toolExecutionNotifications",
         json::Array{json::Object{{"level", "note"}, {"message", sarifMessage(text)}}}}}};
  }
  run["results"] = std::move(listed);
  json::Array runs;
  runs.push_back(std::move(run));
  json::Object log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"}};
  log["runs"] = std::move(runs);
  return llvm::formatv("{0:1}\n", json::Value(std::move(log)));
}

} // namespace guimut
