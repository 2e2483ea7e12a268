#include "Analyze.h"

#include "Analysis/Summary.h"
#include "Model/MismatchJson.h"
#include "Model/Property.h"
#include "Report/MismatchTable.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {
namespace {

namespace json = llvm::json;

struct MismatchCounts {
  unsigned real = 0;
  unsigned noise = 0;
};

struct Analysis {
  std::optional<Comparison> comparison;
  bool noiseKnown = false;
  std::vector<PropertySummary> properties;
  std::map<std::string, MismatchCounts> byProperty;
  MismatchCounts listed;
};

void countByProperty(const std::vector<Mismatch> &mismatches, Analysis &analysis) {
  for (const Mismatch &mismatch : mismatches) {
    MismatchCounts &counts = analysis.byProperty[mismatch.property];
    ++(mismatch.noise ? counts.noise : counts.real);
    countByProperty(mismatch.consequences, analysis);
  }
}

MismatchCounts countsOf(const Analysis &analysis, const std::string &property) {
  const auto found = analysis.byProperty.find(property);
  return found == analysis.byProperty.end() ? MismatchCounts() : found->second;
}

const char *verdictOf(const Comparison &comparison) {
  return comparison.state == State::Differs ? "killed" : "equivalent";
}

llvm::ArrayRef<Mismatch> firstMismatches(const Comparison &comparison, size_t most) {
  return llvm::ArrayRef(comparison.mismatches).take_front(most);
}

void printComparisonJson(json::OStream &out, const Analysis &analysis, size_t most) {
  const Comparison &comparison = *analysis.comparison;
  const Aspects aspects = differingAspects(comparison.mismatches);
  out.attribute("verdict", verdictOf(comparison));
  out.attribute("noise_known", analysis.noiseKnown);
  out.attribute("differs", json::Object{{"visual", aspects.visual},
                                        {"model", aspects.model},
                                        {"behavioural", aspects.behavioural}});
  out.attribute("tests", comparison.comparedTests);
  out.attribute("doubtful_tests", comparison.doubtfulTests);
  out.attribute("baseline_only_tests", comparison.baselineOnlyTests);
  out.attribute("candidate_only_tests", comparison.candidateOnlyTests);
  out.attributeArray("mismatches", [&] {
    for (const Mismatch &mismatch : firstMismatches(comparison, most))
      out.value(toJSON(mismatch));
  });
}

void printJson(const Analysis &analysis, const AnalyzeRequest &request) {
  json::OStream out(llvm::outs(), 1);
  out.object([&] {
    out.attribute("format", "guimut-analysis");
    out.attribute("version", 1);
    if (analysis.comparison)
      printComparisonJson(out, analysis, request.top.value_or(UINT_MAX));
    if (!request.summary)
      return;
    out.attributeArray("summary", [&] {
      for (const PropertySummary &row : analysis.properties)
        out.value(json::Object{{"property", row.property},
                               {"widgets", row.widgets},
                               {"mean_entropy", row.meanEntropy},
                               {"max_entropy", row.maxEntropy},
                               {"noisy_widgets", row.noisyWidgets},
                               {"real_mismatches", countsOf(analysis, row.property).real},
                               {"noise_mismatches", countsOf(analysis, row.property).noise}});
    });
  });
  llvm::outs() << "\n";
}

std::string formatSummary(const Analysis &analysis, const TextStyle &style) {
  std::vector<TextTable::Cell> heading = {"Property", "Widgets", "Mean entropy", "Max entropy",
                                          "Noisy widgets"};
  if (analysis.comparison)
    heading.insert(heading.end(), {"Real mismatches", "Noise"});
  TextTable table("l" + std::string(heading.size() - 1, 'r'), heading);
  for (const PropertySummary &row : analysis.properties) {
    const MismatchCounts counts = countsOf(analysis, row.property);
    table.addRow({row.property, std::to_string(row.widgets),
                  llvm::formatv("{0:F2}", row.meanEntropy).str(),
                  llvm::formatv("{0:F2}", row.maxEntropy).str(), std::to_string(row.noisyWidgets),
                  std::to_string(counts.real), std::to_string(counts.noise)});
  }
  return table.render(style);
}

std::string formatVerdict(const Analysis &analysis, const TextStyle &style) {
  const Comparison &comparison = *analysis.comparison;
  const auto [real, noise] = analysis.listed;
  std::string text = style.paint(real ? Colour::Red : Colour::Green, verdictOf(comparison)) + ": ";
  text += (real ? std::to_string(real) : "no") + (analysis.noiseKnown ? " real" : "") +
          (real > 1 ? " mismatches" : " mismatch");
  text += " in " + counted(comparison.comparedTests.size(), "test");
  return text + (noise ? ", " + std::to_string(noise) + " set apart as noise\n" : "\n");
}

std::string explainUnknownNoise(const Comparison &comparison, const AnalyzeRequest &request) {
  if (request.options.model == AnalysisOptions::Model::Paper)
    return "Noise is unknown to the paper's model, so any mismatch kills.";
  const size_t unrepeated = comparison.unrepeatedTests.size();
  return "Noise is unknown: the baseline has one run of " +
         (unrepeated == comparison.comparedTests.size() ? "each test"
                                                        : counted(unrepeated, "test")) +
         ", so any mismatch there kills. Give it more runs.";
}

/// A table is for a glance, so of the noise it has a few rows, and none for how noise is rendered.
std::vector<Mismatch> worthAGlance(const std::vector<Mismatch> &mismatches) {
  constexpr unsigned mostNoiseRows = 8;
  auto rendersNoise = [](const Mismatch &mismatch) {
    return mismatch.noise && isRendering(kindOfProperty(mismatch.property));
  };
  const bool hasSource =
      llvm::any_of(mismatches, [&](auto &each) { return each.noise && !rendersNoise(each); });
  std::vector<Mismatch> shown;
  unsigned noiseRows = 0;
  for (const Mismatch &mismatch : mismatches)
    if (!mismatch.noise || (!(hasSource && rendersNoise(mismatch)) && noiseRows++ < mostNoiseRows))
      shown.push_back(mismatch);
  return shown;
}

void printText(const Analysis &analysis, const AnalyzeRequest &request) {
  const TextStyle style = TextStyle::forStandardOutput();
  llvm::raw_ostream &out = llvm::outs();
  if (const std::optional<Comparison> &comparison = analysis.comparison) {
    out << formatVerdict(analysis, style);
    if (request.quiet)
      return;
    const std::vector<Mismatch> shown = request.top
                                            ? firstMismatches(*comparison, *request.top).vec()
                                            : worthAGlance(comparison->mismatches);
    if (!shown.empty())
      out << "\n" << formatMismatches(shown, style);
    if (const size_t rest = comparison->mismatches.size() - shown.size())
      out << style.paint(Colour::Dim, llvm::formatv("and {0} more; --top {1} lists all", rest,
                                                    comparison->mismatches.size())
                                          .str())
          << "\n";
    if (!analysis.noiseKnown)
      out << "\n" << explainUnknownNoise(*comparison, request) << "\n";
    out << (request.summary ? "\n" : "");
  }
  if (request.summary)
    out << formatSummary(analysis, style);
}

void warnOfLoneTests(llvm::ArrayRef<std::string> tests, llvm::StringRef side) {
  if (!tests.empty())
    printDiagnostic("warning", llvm::formatv("not compared, because only the {0} has {1}: {2}{3}",
                                             side, tests.size() == 1 ? "it" : "them",
                                             llvm::join(tests.take_front(5), ", "),
                                             tests.size() > 5 ? " and more" : "")
                                   .str());
}

} // namespace

void printDiagnostic(llvm::StringRef severity, llvm::StringRef message) {
  const Colour colour = severity == "error" ? Colour::Red : Colour::Yellow;
  llvm::errs() << "guimut-analyze: " << TextStyle::forStandardError().paint(colour, severity)
               << ": " << printable(message) << "\n";
}

llvm::Expected<int> analyze(const AnalyzeRequest &request) {
  llvm::Expected<Traces> original = loadTraces(request.baseline, Unfinished::Refuse);
  if (!original)
    return original.takeError();
  llvm::Expected<Traces> candidate = loadTraces(request.candidate, Unfinished::Refuse);
  if (!candidate)
    return candidate.takeError();
  const Baseline baseline(*original, request.options);

  Analysis analysis;
  if (!candidate->empty()) {
    const Comparison &comparison = analysis.comparison.emplace(baseline.compare(*candidate));
    if (comparison.state == State::Unknown)
      return makeError(comparison.problem);
    warnOfLoneTests(comparison.baselineOnlyTests, "baseline");
    warnOfLoneTests(comparison.candidateOnlyTests, "candidate");
    if (comparison.skippedHashes)
      printDiagnostic("warning",
                      "pixels and the ends of long texts are not compared, because the traces have "
                      "different hashes; record all with one release of guimut");
    analysis.noiseKnown = request.options.model == AnalysisOptions::Model::Default &&
                          comparison.unrepeatedTests.empty();
    countByProperty(comparison.mismatches, analysis);
    for (const Mismatch &mismatch : comparison.mismatches)
      ++(mismatch.noise ? analysis.listed.noise : analysis.listed.real);
  }
  if (request.summary)
    analysis.properties = summarizeProperties(baseline);
  (request.json ? printJson : printText)(analysis, request);
  return analysis.listed.real ? RealMismatch : NoRealMismatch;
}

} // namespace guimut
