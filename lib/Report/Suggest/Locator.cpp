#include "Report/Suggest/Locator.h"

#include "Protocol/Trace.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

bool isVerbatim(llvm::StringRef text) {
  const llvm::StringRef marks[] = {
      "$PROJECT", "$HOME", "$TMPDIR", "$XDG_RUNTIME_DIR", traceFormat::cutMark, probe::secretMask};
  return llvm::none_of(marks, [&](llvm::StringRef mark) { return text.contains(mark); });
}

/// The name that the program gave the widget, or nothing.
static std::string givenName(const GuiState &gui, const TraceWidget &widget) {
  const auto [segment, ordinal] = widget.name().split('#');
  if (!ordinal.empty() && segment == gui.classOf(widget))
    return "";
  std::string name;
  for (size_t at = 0; at < segment.size(); ++at) {
    const bool isEscape = segment[at] == '%' && at + 2 < segment.size();
    name += isEscape ? static_cast<char>(llvm::hexFromNibbles(segment[at + 1], segment[at + 2]))
                     : segment[at];
    at += isEscape ? 2 : 0;
  }
  return name;
}

static bool matchesSearch(const GuiState &gui, const TraceWidget &widget, const Search &search) {
  if ((!search.className.empty() && gui.classOf(widget) != search.className) ||
      (search.label && widget.at(search.labelProperty, gui.step) != search.label) ||
      (!search.name.empty() && givenName(gui, widget) != search.name))
    return false;
  const WidgetKind *kind = kindOfWidget(gui, widget);
  return kind && (search.kind->isGeneral ? !kind->isItem() : kind == search.kind);
}

llvm::SmallVector<const TraceWidget *> findMatches(const GuiState &gui, const TraceWidget &scope,
                                                   const Search &search) {
  llvm::SmallVector<const TraceWidget *> found;
  for (llvm::SmallVector<const TraceWidget *> open = {&scope}; !open.empty();)
    for (const TraceWidget *child : gui.childrenOf(*open.pop_back_val())) {
      if (matchesSearch(gui, *child, search))
        found.push_back(child);
      if (search.deep && !child->children.empty())
        open.push_back(child);
    }
  return found;
}

std::optional<const TraceWidget *> followSearches(const GuiState &gui,
                                                  llvm::ArrayRef<Search> searches) {
  const TraceWidget *widget = &gui.trace->widgets[Trace::root];
  for (const Search &search : searches) {
    const llvm::SmallVector<const TraceWidget *> found = findMatches(gui, *widget, search);
    if (found.size() <= search.ordinal.value_or(0))
      return nullptr;
    if (!search.ordinal && found.size() > 1)
      return std::nullopt;
    widget = found[search.ordinal.value_or(0)];
  }
  return widget;
}

std::optional<Search> searchByClass(const GuiState &gui, const TraceWidget &widget) {
  const WidgetKind *kind = kindOfWidget(gui, widget);
  if (!kind)
    return std::nullopt;
  const llvm::StringRef name = gui.classOf(widget);
  if (assertionsFor(*gui.trace)->canSearchByClass(*kind, name))
    return Search{.kind = kind, .path = widget.path, .className = name};
  // Then it is one among all the widgets, which its window's kind stands for.
  const WidgetKind *general = kindOfWidget(gui, *gui.trace->find(windowPath(widget.path)));
  return general ? std::optional(Search{.kind = general, .path = widget.path}) : std::nullopt;
}

/// A search may go on into the windows that a window owns, which a trace lists apart. So a deep
/// search is sure only if no widget at all, of any kind, has the same name or label.
static bool isOnlyMatch(const GuiState &gui, const TraceWidget &widget, const Search &search) {
  return llvm::none_of(gui.trace->widgets, [&](const TraceWidget &other) {
    if (&other == &widget)
      return false;
    // A search by label may also find a window by its title.
    const bool matches = search.label
                             ? other.at(property::text, gui.step) == search.label ||
                                   other.at(property::title, gui.step) == search.label
                             : other.name().split('#').first == widget.name().split('#').first;
    return matches && other.isPresent(gui.step);
  });
}

/// Searches by name and by label, the better first.
static llvm::SmallVector<Search, 2> searchesByNameOrLabel(const GuiState &gui,
                                                          const TraceWidget &widget,
                                                          const WidgetKind &kind, bool isSteady) {
  llvm::SmallVector<Search, 2> searches;
  // An action is listed under the name of its menu if it has none.
  if (std::string name = givenName(gui, widget);
      !name.empty() && isVerbatim(name) && !kind.isItem())
    searches.push_back({.kind = &kind, .path = widget.path, .name = std::move(name)});
  const bool isWindow = widget.parent == Trace::root;
  const llvm::StringRef property =
      isWindow && widget.at(property::title, gui.step) ? property::title : property::text;
  const Value label = widget.at(property, gui.step);
  if (!label.isString() || label.text() == "\"\"" || !isVerbatim(label.text()))
    return searches;
  // What the user types or picks is no label, and neither is text that changes.
  const bool isInput = widget.timeline(property::readOnly) || widget.timeline(property::items);
  const bool changes = llvm::any_of(widget.timeline(property)->changes, [&](const auto &change) {
    return change.value && change.value != label;
  });
  if (isSteady && !isInput && !changes &&
      findGetter(*assertionsFor(*gui.trace), kind, property, isWindow))
    searches.push_back(
        {.kind = &kind, .path = widget.path, .labelProperty = property, .label = label});
  return searches;
}

std::optional<Locator> locateWidget(const GuiState &gui, const TraceWidget &widget,
                                    llvm::function_ref<bool(llvm::StringRef path)> isSteady) {
  const WidgetKind *kind = kindOfWidget(gui, widget);
  std::optional<Search> byPosition = searchByClass(gui, widget);
  if (!byPosition)
    return std::nullopt;
  const TraceWidget &parent = gui.parentOf(widget);
  const bool isWindow = widget.parent == Trace::root;
  auto after = [&](const TraceWidget &scope, const Search &search) {
    std::optional<Locator> locator =
        scope.path.empty() ? Locator() : locateWidget(gui, scope, isSteady);
    if (locator)
      locator->push_back(search);
    return locator;
  };

  llvm::SmallVector<Search, 2> searches =
      searchesByNameOrLabel(gui, widget, *kind, isSteady(widget.path));
  for (Search &search : searches) {
    search.deep = !isWindow && !kind->isItem() && isOnlyMatch(gui, widget, search);
    if (search.deep)
      return after(*gui.trace->find(windowPath(widget.path)), search);
    if (findMatches(gui, parent, search).size() == 1)
      return after(parent, search);
  }
  const llvm::SmallVector<const TraceWidget *> alike = findMatches(gui, parent, *byPosition);
  if (alike.size() > 1 && isWindow && !assertionsFor(*gui.trace)->listsWindowsInOrder())
    return std::nullopt;
  if (alike.size() > 1)
    byPosition->ordinal = llvm::find(alike, &widget) - alike.begin();
  return after(parent, *byPosition);
}

} // namespace guimut
