#include "Report/Page/WindowMaps.h"

#include "Model/MismatchJson.h"
#include "Support/Text.h"

#include "llvm/ADT/StringSet.h"

namespace guimut {
namespace {

/// What the traces have of the windows of one name.
struct SeenWindow {
  Paths paths;
  std::vector<WindowMap> pictures;
  llvm::StringSet<> pictureNames;
};

/// A widget counts for a window that pictures it, and of those for the one that is nearest to it.
struct Home {
  bool isUnpictured = true;
  size_t depth = 0;
  std::string window;

  auto operator<=>(const Home &) const = default;
};

std::string spelledName(const TraceWidget &widget) {
  const llvm::StringRef encoded = widget.name().split('#').first;
  return replaced(replaced(replaced(encoded, "%2F", "/"), "%23", "#"), "%25", "%");
}

std::string firstTitleOf(const TraceWidget &window) {
  if (const Timeline *titles = window.timeline(property::title))
    for (const Timeline::Change &change : titles->changes)
      if (const llvm::json::Value title = parseValue(change.value.text().str());
          !title.getAsString().value_or("").empty())
        return title.getAsString()->str();
  return "";
}

class WindowMapper {
public:
  WindowMapper(llvm::ArrayRef<SourceWidget> widgets, ScreenshotFolder &screenshots);

  void addTrace(const Trace &trace, unsigned number);
  WindowMaps finish();

private:
  /// A widget of a trace, and those of the source that it is, the most particular first.
  using Occupied = std::pair<const TraceWidget *, std::vector<size_t>>;

  std::string nameOf(const TraceWidget &window, llvm::ArrayRef<Occupied> inside) const;
  void offerHome(const Occupied &occupied, bool isPictured, const std::string &window);
  void addWindow(const Trace &trace, const TraceWidget &window, llvm::ArrayRef<Occupied> inside);
  std::vector<WindowMap> chooseMaps(const SeenWindow &window, std::set<size_t> unshown) const;

  const llvm::ArrayRef<SourceWidget> widgets;
  ScreenshotFolder &screenshots;
  llvm::DenseMap<llvm::StringRef, std::vector<size_t>> byPath;
  std::map<std::string, SeenWindow> seen;
  std::vector<std::optional<Home>> homes;
};

WindowMapper::WindowMapper(llvm::ArrayRef<SourceWidget> widgets, ScreenshotFolder &screenshots)
    : widgets(widgets), screenshots(screenshots), homes(widgets.size()) {
  std::vector<std::tuple<bool, size_t, size_t>> order;
  for (const auto [number, widget] : llvm::enumerate(widgets))
    order.emplace_back(widget.isGuessed, widget.paths.size(), number);
  llvm::sort(order);
  for (const auto &[isGuessed, size, number] : order)
    for (const llvm::StringRef path : widgets[number].paths)
      byPath[path].push_back(number);
}

void WindowMapper::addTrace(const Trace &trace, unsigned number) {
  std::map<llvm::StringRef, std::vector<Occupied>> byWindow;
  for (const TraceWidget &widget : llvm::drop_begin(trace.widgets)) {
    std::vector<size_t> here = byPath.lookup(widget.path);
    std::erase_if(here, [&](size_t each) { return !widgets[each].traces.test(number); });
    if (!here.empty())
      byWindow[windowPath(widget.path)].emplace_back(&widget, std::move(here));
  }
  for (const auto &[path, inside] : byWindow)
    addWindow(trace, *trace.find(path), inside);
}

std::string WindowMapper::nameOf(const TraceWidget &window, llvm::ArrayRef<Occupied> inside) const {
  if (hasObjectName(window))
    return spelledName(window);
  // A class that the toolkit was not told of is traced as its base.
  if (inside.front().first == &window)
    for (const size_t number : inside.front().second)
      if (const SourceWidget &widget = widgets[number];
          widget.scope.empty() && (widget.isClass || !widget.isGuessed))
        return widget.isGuessed ? widget.name : spelledName(window);
  const std::string title = firstTitleOf(window);
  return spelledName(window) + (title.empty() ? "" : " “" + title + "”");
}

void WindowMapper::offerHome(const Occupied &occupied, bool isPictured, const std::string &window) {
  const Home offer{!isPictured, occupied.first->path.count('/'), window};
  for (const size_t number : occupied.second)
    if (std::optional<Home> &home = homes[number]; !home || offer < *home)
      home = offer;
}

void WindowMapper::addWindow(const Trace &trace, const TraceWidget &window,
                             llvm::ArrayRef<Occupied> inside) {
  constexpr size_t mostPictures = 4000;
  const std::string name = nameOf(window, inside);
  SeenWindow &known = seen[name];
  known.paths.insert(window.path);
  std::vector<bool> isPictured(inside.size());
  const Timeline *pictures = window.timeline(property::picture);
  for (size_t at = 0; pictures && at < pictures->changes.size(); ++at) {
    const GuiState gui{&trace, pictures->changes[at].step};
    const std::optional<Screenshot> shot = screenshots.find(gui, window);
    if (!shot || known.pictures.size() >= mostPictures ||
        !known.pictureNames.insert(shot->picture).second)
      continue;
    WindowMap map{*shot, {}};
    for (const auto [number, occupied] : llvm::enumerate(inside)) {
      const TraceWidget &widget = *occupied.first;
      const std::optional<Box> box =
          widget.isPresent(gui.step) ? shot->placeOf(widget) : std::nullopt;
      if (!box)
        continue;
      isPictured[number] = true;
      const auto drawn =
          llvm::find_if(occupied.second, [&](size_t each) { return widgets[each].hasSites; });
      if (drawn != occupied.second.end())
        map.regions.push_back({*drawn, *box, !gui.childrenOf(widget).empty(),
                               hasObjectName(widget) ? widget.name() : ""});
    }
    known.pictures.push_back(std::move(map));
  }
  for (const auto [number, occupied] : llvm::enumerate(inside))
    offerHome(occupied, isPictured[number], name);
}

/// A few pictures that together show most of the widgets.
std::vector<WindowMap> WindowMapper::chooseMaps(const SeenWindow &window,
                                                std::set<size_t> unshown) const {
  constexpr size_t mostMaps = 24;
  auto gain = [&](const WindowMap &map) {
    return llvm::count_if(map.regions, [&](auto &each) { return unshown.contains(each.widget); });
  };
  std::vector<WindowMap> chosen;
  while (!window.pictures.empty() && chosen.size() < mostMaps) {
    const WindowMap &best = *std::ranges::max_element(window.pictures, {}, gain);
    if (gain(best) == 0 && !chosen.empty())
      break;
    chosen.push_back(best);
    for (const WindowMap::Region &region : best.regions)
      unshown.erase(region.widget);
  }
  return chosen;
}

WindowMaps WindowMapper::finish() {
  std::map<std::string, std::set<size_t>> residents;
  for (const auto [number, widget] : llvm::enumerate(widgets)) {
    const std::optional<Home> &own = homes[number], &ofScope = homes[widget.whole];
    // To the toolkit a menu may be a window, but its user finds it in the window that has it.
    const std::optional<Home> &home =
        !own || (ofScope && own->isUnpictured && widget.isItem) ? ofScope : own;
    if (home && widget.hasSites)
      residents[home->window].insert(number);
  }
  WindowMaps result{{}, std::vector<std::optional<size_t>>(widgets.size())};
  for (const auto &[name, numbers] : residents) {
    for (const size_t number : numbers)
      result.homes[number] = result.windows.size();
    result.windows.push_back({name, seen[name].paths, chooseMaps(seen[name], numbers)});
  }
  return result;
}

} // namespace

WindowMaps mapWindows(llvm::ArrayRef<SourceWidget> widgets, const Records &records,
                      ScreenshotFolder &screenshots) {
  WindowMapper mapper(widgets, screenshots);
  for (const auto [number, trace] : llvm::enumerate(records.baseline))
    mapper.addTrace(*trace, number);
  return mapper.finish();
}

} // namespace guimut
