#include "Report/Page/WindowMaps.h"

#include "Registry.h"
#include "Report/Wording.h"

#include "llvm/ADT/StringSet.h"

namespace guimut {

/// The widgets that a mutant's run shows to be its site's own. Only Qt's effects mark them.
static std::vector<std::string> widgetsShownBy(const Result &result) {
  const Mutant &mutant = result.mutant;
  const Outcome &outcome = result.outcome;
  const Mismatch *first = mainMismatch(outcome);
  const Operator *known = findOperator(mutant.acronym);
  if (!known || mutant.site->subject == Subject::Listener ||
      mutant.site->subject == Subject::Expression)
    return {};
  std::vector<std::string> paths;
  if (!known->propertyMadeFalse.empty()) {
    for (const Mismatch &mismatch : outcome.mismatches)
      if (!mismatch.noise && mismatch.expected == "true" &&
          mismatch.property == known->propertyMadeFalse)
        paths.push_back(mismatch.widget);
  } else if (mutant.site->roles == Role::Window && first) {
    paths.push_back(windowPath(first->widget).str());
  } else if (first && known->mainMismatchIsOnItsWidget) {
    paths.push_back(first->widget);
  }
  if (!known->affectsOtherPaths)
    llvm::append_range(paths, outcome.affectedWidgets);
  return paths;
}

PathsBySite findSiteWidgets(const Results &results, const Records &records) {
  llvm::StringSet<> known;
  std::map<llvm::StringRef, std::set<std::string>> byObjectName;
  for (const auto &trace : records.baseline)
    for (const TraceWidget &widget : llvm::drop_begin(trace->widgets))
      if (known.insert(widget.path).second)
        byObjectName[widget.name()].insert(widget.path.str());

  // A widget is made, placed and listened to at several sites, which call it by one name: within a
  // function, or throughout a file if it is a member.
  auto localName = [](const Site &site) {
    return site.location.file + "\n" + site.function + "\n" + site.widget;
  };
  auto memberName = [](const Site &site) { return site.location.file + "\n" + site.widget; };
  PathsBySite paths, byName;
  for (const Result &result : results.results) {
    const Site &site = *result.mutant.site;
    std::set<std::string> &own = paths[site.key];
    for (const std::string &path : widgetsShownBy(result))
      if (known.contains(path) && own.insert(path).second && !site.widget.empty()) {
        byName[localName(site)].insert(path);
        byName[memberName(site)].insert(path);
      }
  }
  for (const Result &result : results.results) {
    const Site &site = *result.mutant.site;
    std::set<std::string> &own = paths[site.key];
    if (own.empty())
      own = byName[localName(site)];
    if (own.empty() && byName[memberName(site)].size() == 1)
      own = byName[memberName(site)];
    const llvm::StringRef spelled = site.widget;
    if (const auto &named = byObjectName[spelled.substr(spelled.find_last_of(">.") + 1)];
        own.empty() && named.size() == 1 && result.outcome.verdict != Verdict::NotCovered)
      own = named;
  }
  return paths;
}

namespace {

struct MapCandidate {
  Screenshot shot;
  std::vector<llvm::StringRef> shown;
};

/// The different pictures of the window, with those of the wanted widgets that each shows.
std::vector<MapCandidate> findMapCandidates(llvm::StringRef window,
                                            const std::set<llvm::StringRef> &wanted,
                                            const Records &records, ScreenshotFolder &screenshots) {
  constexpr size_t mostPictures = 400;
  std::vector<MapCandidate> candidates;
  llvm::StringSet<> seen;
  for (const auto &trace : records.baseline) {
    const TraceWidget *widget = trace->find(window);
    const Timeline *pictures = widget ? widget->timeline(property::picture) : nullptr;
    for (size_t at = 0; pictures && at < pictures->changes.size() && seen.size() < mostPictures;
         ++at) {
      const GuiState gui{trace.get(), pictures->changes[at].step};
      const std::optional<Screenshot> shot = screenshots.find(gui, *widget);
      if (!shot || !seen.insert(shot->picture).second)
        continue;
      MapCandidate candidate{*shot, {}};
      for (const llvm::StringRef path : wanted)
        if (const TraceWidget *each = gui.find(path); each && shot->placeOf(*each))
          candidate.shown.push_back(path);
      candidates.push_back(std::move(candidate));
    }
  }
  return candidates;
}

} // namespace

std::map<std::string, std::vector<Screenshot>>
chooseWindowShots(const PathsBySite &sites, const Records &records, ScreenshotFolder &screenshots) {
  constexpr size_t mostShots = 8;
  std::map<llvm::StringRef, std::set<llvm::StringRef>> byWindow;
  for (const auto &paths : llvm::make_second_range(sites))
    for (const std::string &path : paths)
      byWindow[windowPath(path)].insert(path);

  std::map<std::string, std::vector<Screenshot>> shots;
  for (auto &[window, unshown] : byWindow) {
    const std::vector<MapCandidate> candidates =
        findMapCandidates(window, unshown, records, screenshots);
    std::vector<Screenshot> &chosen = shots[window.str()];
    auto gain = [&unshown = unshown](const MapCandidate &candidate) {
      return llvm::count_if(candidate.shown,
                            [&](llvm::StringRef path) { return unshown.contains(path); });
    };
    while (!candidates.empty() && chosen.size() < mostShots) {
      const MapCandidate &best = *std::ranges::max_element(candidates, {}, gain);
      if (gain(best) == 0 && !chosen.empty())
        break;
      chosen.push_back(best.shot);
      for (const llvm::StringRef path : best.shown)
        unshown.erase(path);
    }
  }
  return shots;
}

} // namespace guimut
