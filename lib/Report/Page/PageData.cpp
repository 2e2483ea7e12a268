#include "Report/Page/PageData.h"

#include "Model/ResultsJson.h"
#include "Report/Advice.h"
#include "Report/Findings/Findings.h"
#include "Report/MismatchTable.h"
#include "Report/Page/WindowMaps.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"

#include <cmath>

namespace guimut {
namespace {

namespace json = llvm::json;

/// Numbers things in the order in which they are first seen.
struct Numbering {
  size_t operator()(const std::string &text) {
    const auto [entry, isNew] = numbers.try_emplace(text, texts.size());
    if (isNew)
      texts.push_back(text);
    return entry->second;
  }

  llvm::StringMap<size_t> numbers;
  std::vector<std::string> texts;
};

std::string jsonLine(llvm::function_ref<void(json::OStream &)> write) {
  std::string line;
  llvm::raw_string_ostream stream(line);
  json::OStream out(stream);
  write(out);
  return line;
}

json::Array boxArray(const Box &box) { return json::Array{box.x, box.y, box.width, box.height}; }

json::Array printableArray(llvm::ArrayRef<std::string> texts) {
  return json::Array(llvm::map_range(texts, printable));
}

void writeMismatchRow(json::OStream &out, const Mismatch &mismatch) {
  constexpr unsigned longestValue = 80;
  const auto [expected, actual] = formatValues(mismatch, longestValue);
  out.array([&, &expected = expected, &actual = actual] {
    for (const std::string &text : {mismatch.widget, mismatch.property, expected, actual})
      out.value(printable(text));
    out.value(std::lround(mismatch.entropy * 100));
    out.value(mismatch.noise);
    out.value(printable(mismatch.noise ? mismatch.reason : describeConsequences(mismatch)));
    out.value(printable(mismatch.test + ", step " + std::to_string(mismatch.step)));
  });
}

/// As the page's filters and addresses name it.
llvm::StringRef outcomeName(const Result &result) {
  if (isMissed(result))
    return "missed";
  const Section section = sectionOf(result);
  return section == Section::Brittle     ? "brittle"
         : section == Section::Errors    ? "error"
         : section == Section::Caught    ? "caught"
         : section == Section::Tolerated ? "tolerated"
                                         : "uncounted";
}

/// A mutant in the page's order.
struct Listed {
  const Result *result;
  std::optional<size_t> finding;
};

/// The mutants of each finding, and then the others by section.
std::vector<Listed> listMutants(const Results &results, llvm::ArrayRef<Finding> findings) {
  std::vector<Listed> listed;
  for (const auto [number, finding] : llvm::enumerate(findings))
    for (const Result *result : finding.mutants)
      listed.push_back({result, number});
  std::vector<std::pair<Section, const Result *>> others;
  for (const Result &result : results.results)
    if (!isMissed(result))
      others.emplace_back(sectionOf(result), &result);
  llvm::sort(others);
  for (const Result *result : llvm::make_second_range(others))
    listed.push_back({result, std::nullopt});
  return listed;
}

/// The first mutant of each finding goes before the second of any.
std::vector<bool> chooseIllustrated(llvm::ArrayRef<Listed> listed, size_t most) {
  std::vector<bool> chosen(listed.size());
  for (const bool onlyFirst : {true, false})
    for (size_t at = 0; at < listed.size() && most > 0; ++at) {
      const bool isFirst =
          listed[at].finding && (at == 0 || listed[at - 1].finding != listed[at].finding);
      if (isFirst == onlyFirst) {
        chosen[at] = true;
        --most;
      }
    }
  return chosen;
}

class PageGatherer {
public:
  PageGatherer(const Results &results, const Records &records)
      : results(results), records(records), screenshots(records.pictures), sources(records),
        findings(collectFindings(results)), listed(listMutants(results, findings)),
        widgets(findSourceWidgets(results, records)),
        windows(mapWindows(widgets.widgets, records, screenshots)) {}

  PageData gather(size_t mostIllustrated);

private:
  json::Object describeShot(const Screenshot &shot);
  void writeShots(json::OStream &out, const Mismatch &mismatch, const Outcome &outcome,
                  const Records::TraceList &traces);
  void writeDetails(json::OStream &out, const Result &result, bool isIllustrated);
  void writeMutantRow(json::OStream &out, const Listed &each);
  json::Array describeFindings() const;
  json::Array describeWidgets() const;
  json::Array describeWindows();
  void writeSummary(json::OStream &out);

  const Results &results;
  const Records &records;
  ScreenshotFolder screenshots;
  Sources sources;
  const std::vector<Finding> findings;
  const std::vector<Listed> listed;
  const SourceWidgets widgets;
  const WindowMaps windows;
  Numbering files, testLists;
  std::mutex mutex;
  PageData data;
};

json::Object PageGatherer::describeShot(const Screenshot &shot) {
  const std::lock_guard guard(mutex);
  data.pictures.insert(shot.picture);
  return json::Object{{"picture", shot.picture}, {"width", shot.width}, {"height", shot.height}};
}

void PageGatherer::writeShots(json::OStream &out, const Mismatch &mismatch, const Outcome &outcome,
                              const Records::TraceList &traces) {
  const Trace *original = findTrace(records.baseline, mismatch.test, mismatch.process);
  const Trace *mutant = findTrace(traces, mismatch.test, mismatch.process);
  if (!original || !mutant)
    return;
  const auto [before, after] = screenshots.findPair(mismatch, *original, *mutant);
  for (const auto &[name, shot] : {std::pair("before", before), std::pair("after", after)}) {
    if (!shot)
      continue;
    // A site in a loop changes many widgets in the same way.
    json::Array outlines;
    for (const Mismatch &each : outcome.mismatches) {
      const bool isOriginal = shot->gui.trace == original;
      // On the side that lacks a widget, its path may be a sibling's.
      const bool isAbsent =
          each.property == property::exists && (each.expected == "true") != isOriginal;
      const TraceWidget *widget = shot->gui.find(each.widget);
      if (widget && !isAbsent && !each.noise && each.property == mismatch.property &&
          windowPath(each.widget) == shot->window->path)
        if (const std::optional<Box> place = shot->placeOf(*widget))
          outlines.push_back(boxArray(*place));
    }
    json::Object fields = describeShot(*shot);
    fields["outlines"] = std::move(outlines);
    out.attribute(name, std::move(fields));
  }
}

void PageGatherer::writeDetails(json::OStream &out, const Result &result, bool isIllustrated) {
  const Outcome &outcome = result.outcome;
  const Mismatch *first = mainMismatch(outcome);
  const Records::TraceList traces =
      first && isIllustrated ? records.mutantTraces(result.mutant.id) : Records::TraceList();
  Suggestion suggestion = suggest(result, records);
  if (isMissed(result) && !records.suggestions.contains(result.mutant.id))
    suggestion.advice += " 'guimut strengthen' writes such checks, and puts them here.";
  out.attribute("function", printable(result.mutant.site->function));
  out.attribute("advice", printable(suggestion.advice));
  out.attribute("code", formatSuggestedCode(suggestion));
  out.attribute("reason",
                printableArray(llvm::to_vector_of<std::string>(llvm::split(outcome.reason, '\n'))));
  out.attributeArray("mismatches", [&] {
    for (const Mismatch &mismatch : outcome.mismatches)
      writeMismatchRow(out, mismatch);
  });
  if (first)
    writeShots(out, *first, outcome, traces);
}

void PageGatherer::writeMutantRow(json::OStream &out, const Listed &each) {
  const Result &result = *each.result;
  const Mutant &mutant = result.mutant;
  const Location span = sources.inUtf16(mutant.site->location);
  const llvm::StringRef outcome = outcomeName(result);
  out.attribute("id", mutant.id);
  out.attribute("operator", mutant.acronym);
  out.attribute("outcome", outcome);
  out.attribute("label", outcome == "caught" ? outcome : resultLabel(result));
  if (each.finding)
    out.attribute("finding", *each.finding);
  if (result.isNew)
    out.attribute("isNew", true);
  out.attribute("description", printable(mutant.description));
  out.attribute("widget", widgets.bySite.at(mutant.site->key));
  out.attribute("cause", printable(llvm::StringRef(describeCause(result)).split('\n').first));
  out.attribute("file", files(span.file));
  out.attribute("span", json::Array{span.line, span.column, span.endLine, span.endColumn});
  out.attribute("tests",
                testLists(llvm::join(llvm::map_range(result.outcome.tests, printable), "\n")));
}

json::Array PageGatherer::describeFindings() const {
  json::Array described;
  for (const Finding &finding : findings)
    described.push_back(json::Object{
        {"id", finding.id},
        {"title", printable(finding.title)},
        {"advice", printable(finding.advice)},
        {"place", printable(finding.location.file) + ":" + std::to_string(finding.location.line)},
        {"size", describeSize(finding)},
        {"isCosmetic", finding.isCosmetic},
        {"isNew", finding.newMutants > 0}});
  return described;
}

json::Array PageGatherer::describeWidgets() const {
  json::Array described;
  for (const auto [widget, home] : llvm::zip(widgets.widgets, windows.homes)) {
    json::Array paths;
    if (home && !widget.isGuessed)
      for (const llvm::StringRef path : widget.paths)
        if (windows.windows[*home].paths.contains(windowPath(path)))
          paths.push_back(printable(path));
    described.push_back(json::Object{{"name", printable(widget.name)},
                                     {"scope", printable(widget.scope)},
                                     {"window", home},
                                     {"paths", std::move(paths)}});
  }
  return described;
}

json::Array PageGatherer::describeWindows() {
  json::Array described;
  for (const MappedWindow &window : windows.windows) {
    json::Array maps;
    for (const WindowMap &map : window.maps) {
      json::Array regions;
      for (const WindowMap::Region &region : map.regions)
        regions.push_back(json::Object{{"widget", region.widget},
                                       {"box", boxArray(region.box)},
                                       {"isPane", region.isPane},
                                       {"objectName", printable(region.objectName)}});
      json::Object fields = describeShot(map.shot);
      fields["regions"] = std::move(regions);
      maps.push_back(std::move(fields));
    }
    described.push_back(
        json::Object{{"name", printable(window.name)},
                     {"paths", json::Array(llvm::map_range(window.paths, printable))},
                     {"maps", std::move(maps)}});
  }
  return described;
}

void PageGatherer::writeSummary(json::OStream &out) {
  const Scores scores = scoreResults(results);
  out.attribute("format", "guimut-page");
  out.attribute("version", 2);
  out.attribute("project", printable(records.root.filename().native()));
  out.attribute("isOfChanges", scores.isOfChanges);
  if (scores.interval)
    out.attribute("interval", json::Array{scores.interval->low, scores.interval->high});
  out.attribute("isGated", results.gated);
  out.attributeObject("operators", [&] {
    for (const OperatorRow &row : scores.operators)
      out.attribute(row.acronym, json::Object{{"name", operatorName(row.acronym)}});
  });
  out.attributeArray("mutants", [&] {
    for (const Listed &each : listed)
      out.object([&] { writeMutantRow(out, each); });
  });
  out.attribute("findings", describeFindings());
  out.attribute("widgets", describeWidgets());
  out.attribute("windows", describeWindows());
  out.attribute("files", printableArray(files.texts));
  out.attribute("testLists", testLists.texts);
  out.attributeArray("tests", [&] {
    for (const TestRecord &test : results.tests)
      out.value(json::Array{printable(test.name),
                            printable(llvm::StringRef(test.problem).split('\n').first)});
  });
  out.attributeArray("skipped", [&] {
    for (const SkippedSite &site : results.skipped)
      out.value(
          json::Array{printable(formatLocation(site.location)),
                      printable((site.acronym.empty() ? "" : site.acronym + ": ") + site.reason)});
  });
}

PageData PageGatherer::gather(size_t mostIllustrated) {
  data.summary = jsonLine([&](json::OStream &out) { out.object([&] { writeSummary(out); }); });
  for (const std::string &file : files.texts)
    data.sources.push_back(jsonLine([&](json::OStream &out) { out.value(sources.text(file)); }));

  const std::vector<bool> isIllustrated = chooseIllustrated(listed, mostIllustrated);
  data.details.resize(listed.size());
  llvm::parallelFor(0, listed.size(), [&](size_t at) {
    data.details[at] = jsonLine([&](json::OStream &out) {
      out.object([&] { writeDetails(out, *listed[at].result, isIllustrated[at]); });
    });
  });
  return std::move(data);
}

} // namespace

PageData gatherPageData(const Results &results, const Records &records, size_t mostIllustrated) {
  return PageGatherer(results, records).gather(mostIllustrated);
}

} // namespace guimut
