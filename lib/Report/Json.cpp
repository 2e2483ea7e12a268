#include "Report/Json.h"

#include "Model/MutantJson.h"
#include "Model/ResultsJson.h"
#include "Model/Score.h"
#include "Model/SiteJson.h"
#include "Report/Matrix/Matrix.h"
#include "Support/Text.h"

#include <functional>

namespace guimut {

namespace json = llvm::json;

static constexpr int resultsVersion = 1;

json::Value toJSON(const Finding &finding) {
  json::Object fields = describeLocation(finding.location);
  fields["id"] = finding.id;
  fields["title"] = validUtf8(finding.title);
  fields["widget"] = validUtf8(finding.widget);
  fields["advice"] = validUtf8(finding.advice);
  fields["cosmetic"] = finding.isCosmetic;
  fields["mutants"] = json::Array(
      llvm::map_range(finding.mutants, [](const Result *result) { return result->mutant.id; }));
  return fields;
}

static json::Value describeOperator(const OperatorRow &row) {
  json::Object counts;
  for (const auto &[verdict, count] : llvm::enumerate(row.tally.counts))
    counts[verdictName(static_cast<Verdict>(verdict))] = count;
  json::Object fields{{"operator", row.acronym},
                      {"tests_should", row.tolerated ? "tolerate" : "detect"},
                      {"verdicts", std::move(counts)}};
  if (row.tolerated)
    fields["robustness"] = row.tally.robustness();
  else
    fields["score"] = row.tally.score();
  return fields;
}

std::string formatResults(const Results &results) {
  const Scores scores = scoreResults(results);
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream, 1);
  out.object([&] {
    out.attribute("format", "guimut-results");
    out.attribute("version", resultsVersion);
    out.attribute("score", scores.score);
    out.attribute("caught", scores.toDetect.caught());
    out.attribute("missed", scores.toDetect.missed());
    out.attribute("robustness", scores.robustness);
    out.attribute("sampled", results.sampled);
    if (results.gated)
      out.attribute("new", llvm::count_if(results.results, std::mem_fn(&Result::isNew)));
    if (scores.interval)
      out.attribute("interval", json::Array{scores.interval->low, scores.interval->high});
    out.attributeArray("findings", [&] {
      for (const Finding &finding : collectFindings(results))
        out.value(toJSON(finding));
    });
    out.attribute("operators", json::Array(llvm::map_range(scores.operators, describeOperator)));
    out.attribute("tests", results.tests);
    if (results.hasMatrix)
      out.attribute("matrix", describeMatrix(results));
    out.attributeArray("mutants", [&] {
      for (const Result &result : results.results)
        out.value(toJSON(result));
    });
    out.attribute("skipped", results.skipped);
  });
  return text + "\n";
}

} // namespace guimut
