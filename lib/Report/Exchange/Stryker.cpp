#include "Report/Exchange/Formats.h"

#include "Model/ResultsJson.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Terminal.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include <set>

namespace guimut {

namespace json = llvm::json;

static const char *strykerStatus(const Result &result) {
  // Any other status would put a harmless change into the viewer's score.
  if (result.mutant.tolerated)
    return "Ignored";
  switch (result.outcome.verdict) {
  case Verdict::Killed:
    return result.outcome.killedBy == KilledBy::Timeout ? "Timeout" : "Killed";
  case Verdict::Survived:
  case Verdict::NotExercised:
    return "Survived";
  case Verdict::NotCovered:
    return "NoCoverage";
  case Verdict::Invalid:
    return "CompileError";
  case Verdict::Error:
    return "RuntimeError";
  case Verdict::NotRun:
    return "Pending";
  case Verdict::Equivalent:
  case Verdict::Ignored:
    break;
  }
  return "Ignored";
}

static json::Object strykerMutant(const Result &result, Sources &sources,
                                  std::set<std::string> &tests) {
  const Mutant &mutant = result.mutant;
  const Outcome &outcome = result.outcome;
  const Location span = sources.inUtf16(mutant.site->location);
  auto testId = [&](const std::string &name) { return *tests.insert(printable(name)).first; };
  json::Object fields{
      {"id", mutant.id},
      {"mutatorName", mutant.acronym},
      {"description", printable(mutant.description)},
      {"location",
       json::Object{{"start", json::Object{{"line", span.line}, {"column", span.column}}},
                    {"end", json::Object{{"line", span.endLine}, {"column", span.endColumn}}}}},
      {"status", strykerStatus(result)},
      {"statusReason", resultLabel(result).str() + ": " + printable(describeCause(result))},
      {"coveredBy", json::Array(llvm::map_range(outcome.tests, testId))},
      {"duration", outcome.seconds * 1000}};
  if (outcome.killingTests && !outcome.killingTests->empty())
    fields["killedBy"] = json::Array(llvm::map_range(*outcome.killingTests, testId));
  else if (!outcome.killingTest.empty())
    fields["killedBy"] = json::Array{testId(outcome.killingTest)};
  return fields;
}

std::string formatStryker(const Results &results, const Records &records) {
  std::map<std::string, std::vector<const Result *>> byFile;
  for (const Result &result : results.results)
    byFile[result.mutant.site->location.file].push_back(&result);
  std::set<std::string> tests;
  for (const TestRecord &test : results.tests)
    tests.insert(printable(test.name));

  Sources sources(records);
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream, 1);
  auto writeMutants = [&](const std::string &file) {
    const fs::path extension = fs::path(file).extension();
    // The viewer knows XML by the name of HTML.
    out.attribute("language", extension == ".ui" || extension == ".xrc" ? "html" : "cpp");
    out.attribute("source", sources.text(file));
    out.attributeArray("mutants", [&] {
      for (const Result *result : byFile[file])
        out.value(strykerMutant(*result, sources, tests));
    });
  };
  out.object([&] {
    out.attribute("schemaVersion", "2");
    out.attribute("thresholds", json::Object{{"high", 80}, {"low", 60}});
    out.attribute("framework", json::Object{{"name", "guimut"}, {"version", GUIMUT_VERSION}});
    out.attributeObject("files", [&] {
      for (const std::string &file : llvm::make_first_range(byFile))
        out.attributeObject(validUtf8(file), [&] { writeMutants(file); });
    });
    json::Array named;
    for (const std::string &name : tests)
      named.push_back(json::Object{{"id", name}, {"name", name}});
    // The empty name stands for tests whose file is not known.
    out.attribute("testFiles", json::Object{{"", json::Object{{"tests", std::move(named)}}}});
  });
  return text + "\n";
}

} // namespace guimut
