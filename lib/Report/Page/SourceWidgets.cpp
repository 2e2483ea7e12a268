#include "Report/Page/SourceWidgets.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

class WidgetGrouper {
public:
  explicit WidgetGrouper(const std::vector<WidgetScope> &scopes);

  void add(const SiteTie &tie);

  SourceWidgets found;

private:
  size_t widgetFor(const SiteTie &tie);

  std::map<Paths, std::vector<size_t>> byPaths;
  std::map<std::pair<size_t, std::string>, std::vector<size_t>> byName;
};

WidgetGrouper::WidgetGrouper(const std::vector<WidgetScope> &scopes) {
  for (const auto [number, scope] : llvm::enumerate(scopes)) {
    found.widgets.push_back({.name = scope.name,
                             .scope = "",
                             .whole = number,
                             .isGuessed = scope.isGuessed,
                             .isClass = scope.isClass,
                             .paths = scope.instances,
                             .traces = scope.traces});
    if (!scope.isGuessed)
      byPaths[scope.instances].push_back(number);
  }
}

size_t WidgetGrouper::widgetFor(const SiteTie &tie) {
  if (tie.isOfWholeScope)
    return tie.scope;
  std::vector<size_t> &namesakes = byName[{tie.scope, tie.name}];
  // A form gives each name once, though a menu has one path as a window and another as an entry.
  if (!namesakes.empty() && tie.site->function == tie.site->owner && !tie.site->owner.empty())
    return namesakes.front();
  for (const size_t number : namesakes) {
    const Paths &paths = found.widgets[number].paths;
    if (paths == tie.paths || llvm::any_of(tie.paths, [&](auto it) { return paths.contains(it); }))
      return number;
  }
  std::vector<size_t> &alike = byPaths[tie.paths];
  for (const size_t number : alike)
    if (!tie.paths.empty() && found.widgets[number].traces.anyCommon(tie.traces))
      return number;

  // One name may stand for one widget after another.
  const std::string ordinal =
      namesakes.empty() ? "" : " (" + std::to_string(namesakes.size() + 1) + ")";
  namesakes.push_back(found.widgets.size());
  alike.push_back(found.widgets.size());
  found.widgets.push_back({.name = tie.name + ordinal,
                           .scope = found.widgets[tie.scope].name,
                           .whole = tie.scope,
                           .paths = {},
                           .traces = {}});
  return found.widgets.size() - 1;
}

void WidgetGrouper::add(const SiteTie &tie) {
  const size_t number = widgetFor(tie);
  found.bySite[tie.site->key] = number;
  SourceWidget &widget = found.widgets[number];
  widget.hasSites = true;
  widget.isItem |= tie.site->subject == Subject::Item;
  if (!tie.isOfWholeScope)
    widget.paths.insert(tie.paths.begin(), tie.paths.end());
  widget.traces |= tie.traces;
}

} // namespace

SourceWidgets findSourceWidgets(const Results &results, const Records &records) {
  const SiteTies ties = tieSitesToWidgets(results, records);
  WidgetGrouper grouper(ties.scopes);
  // The first site names the widget, and where it is placed it has a variable more often than where
  // it is made.
  for (const bool places : {true, false})
    for (const SiteTie &tie : ties.sites)
      if (((tie.site->roles & Role::Placement) != 0) == places)
        grouper.add(tie);
  return std::move(grouper.found);
}

} // namespace guimut
