#include "Report/Page/PageData.h"

#include "Model/ResultsJson.h"
#include "Report/MismatchTable.h"
#include "Report/Page/WindowMaps.h"
#include "Report/Sections.h"
#include "Report/Sources.h"
#include "Report/Suggest/Suggestion.h"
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

class PageGatherer {
public:
  PageGatherer(const Results &results, const Records &records)
      : results(results), records(records), suggester(records), screenshots(records.pictures),
        sources(records), siteWidgets(findSiteWidgets(results, records)) {}

  PageData gather(size_t mostIllustrated);

private:
  json::Object describeShot(const Screenshot &shot);
  void writeShots(json::OStream &out, const Mismatch &mismatch, const Outcome &outcome,
                  const Records::TraceList &traces);
  void writeDetails(json::OStream &out, const Result &result, bool isIllustrated);
  void writeMutantRow(json::OStream &out, const Result &result, size_t leader);
  json::Array describeWindows();
  void writeSummary(json::OStream &out, const std::vector<Group> &groups);

  const Results &results;
  const Records &records;
  const Suggester suggester;
  ScreenshotFolder screenshots;
  Sources sources;
  const PathsBySite siteWidgets;
  Numbering files, sites, paths, testLists;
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
  const Suggestion suggestion =
      first && !isIllustrated && isMissed(result)
          ? Suggestion{"Run 'guimut show " + result.mutant.id + "' for the missing assertion."}
          : suggester.suggest(result, traces);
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

void PageGatherer::writeMutantRow(json::OStream &out, const Result &result, size_t leader) {
  const Mutant &mutant = result.mutant;
  const Outcome &outcome = result.outcome;
  const Location span = sources.inUtf16(mutant.site->location);
  out.attribute("id", mutant.id);
  out.attribute("operator", mutant.acronym);
  out.attribute("label", resultLabel(result));
  out.attribute("section", static_cast<int>(sectionOf(result)));
  out.attribute("leader", leader);
  out.attribute("description", printable(mutant.description));
  out.attribute("widget", printable(mutant.site->widget));
  out.attribute("cause", printable(llvm::StringRef(describeCause(result)).split('\n').first));
  out.attribute("file", files(span.file));
  out.attribute("span", json::Array{span.line, span.column, span.endLine, span.endColumn});
  out.attribute("site", sites(mutant.site->key));
  out.attribute("tests", testLists(llvm::join(llvm::map_range(outcome.tests, printable), "\n")));
}

json::Array PageGatherer::describeWindows() {
  json::Array windows;
  for (const auto &[path, shots] : chooseWindowShots(siteWidgets, records, screenshots)) {
    json::Array maps;
    for (const Screenshot &shot : shots) {
      json::Array widgets;
      for (const TraceWidget &widget : shot.gui.trace->widgets) {
        if (windowPath(widget.path) != path || !widget.isPresent(shot.gui.step))
          continue;
        // Panes that no mutant touches would only cover those that one does.
        const bool isLeaf = shot.gui.childrenOf(widget).empty();
        if (const std::optional<Box> place = shot.placeOf(widget);
            place && (isLeaf || paths.numbers.contains(widget.path)))
          widgets.push_back(json::Object{
              {"path", paths(widget.path.str())}, {"box", boxArray(*place)}, {"pane", !isLeaf}});
      }
      json::Object fields = describeShot(shot);
      fields["widgets"] = std::move(widgets);
      maps.push_back(std::move(fields));
    }
    windows.push_back(json::Object{{"name", printable(path)}, {"maps", std::move(maps)}});
  }
  return windows;
}

void PageGatherer::writeSummary(json::OStream &out, const std::vector<Group> &groups) {
  const Scores scores = scoreResults(results);
  out.attribute("format", "guimut-page");
  out.attribute("version", 1);
  out.attribute("project", printable(records.root.filename().native()));
  if (scores.interval)
    out.attribute("interval", json::Array{scores.interval->low, scores.interval->high});
  out.attributeArray("sections", [&] {
    for (int section = 0; section <= static_cast<int>(Section::LeftOut); ++section)
      out.value(sectionTitle(static_cast<Section>(section)));
  });
  out.attributeObject("operators", [&] {
    for (const OperatorRow &row : scores.operators)
      out.attribute(row.acronym, json::Object{{"name", operatorName(row.acronym)}});
  });
  out.attributeArray("mutants", [&] {
    size_t leader = 0;
    for (const Group &group : groups) {
      for (const Result *result : group)
        out.object([&] { writeMutantRow(out, *result, leader); });
      leader += group.size();
    }
  });
  out.attributeArray("sites", [&] {
    for (const std::string &key : sites.texts)
      out.value(json::Array(llvm::map_range(siteWidgets.at(key), std::ref(paths))));
  });
  out.attribute("windows", describeWindows());
  out.attribute("paths", printableArray(paths.texts));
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
  const std::vector<Group> groups = groupResults(results);
  data.summary =
      jsonLine([&](json::OStream &out) { out.object([&] { writeSummary(out, groups); }); });
  for (const std::string &file : files.texts)
    data.sources.push_back(jsonLine([&](json::OStream &out) { out.value(sources.text(file)); }));

  Group all;
  for (const Group &group : groups)
    llvm::append_range(all, group);
  data.details.resize(all.size());
  llvm::parallelFor(0, all.size(), [&](size_t at) {
    data.details[at] = jsonLine([&](json::OStream &out) {
      out.object([&] { writeDetails(out, *all[at], at < mostIllustrated); });
    });
  });
  return std::move(data);
}

} // namespace

PageData gatherPageData(const Results &results, const Records &records, size_t mostIllustrated) {
  return PageGatherer(results, records).gather(mostIllustrated);
}

} // namespace guimut
