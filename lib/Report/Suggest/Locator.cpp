#include "Report/Suggest/Locator.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

bool isVerbatim(llvm::StringRef text) {
  const llvm::StringRef marks[] = {"$PROJECT",         "$HOME",      "$TMPDIR",
                                   "$XDG_RUNTIME_DIR", "... (hash ", maskOfSecrets};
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

static bool fitsHop(const GuiState &gui, const TraceWidget &widget, const Hop &hop) {
  if ((!hop.className.empty() && gui.classOf(widget) != hop.className) ||
      (hop.label && widget.at(hop.labelProperty, gui.step) != hop.label) ||
      (!hop.name.empty() && givenName(gui, widget) != hop.name))
    return false;
  const WidgetKind *kind = kindOfWidget(gui, widget);
  return kind && (hop.kind->isGeneral() ? !kind->isItem() : kind == hop.kind);
}

llvm::SmallVector<const TraceWidget *> matchHop(const GuiState &gui, const TraceWidget &scope,
                                                const Hop &hop) {
  llvm::SmallVector<const TraceWidget *> found;
  for (llvm::SmallVector<const TraceWidget *> open = {&scope}; !open.empty();)
    for (const TraceWidget *child : gui.childrenOf(*open.pop_back_val())) {
      if (fitsHop(gui, *child, hop))
        found.push_back(child);
      if (hop.deep && !child->children.empty())
        open.push_back(child);
    }
  return found;
}

std::optional<const TraceWidget *> followHops(const GuiState &gui, llvm::ArrayRef<Hop> hops) {
  const TraceWidget *widget = &gui.trace->widgets[Trace::root];
  for (const Hop &hop : hops) {
    const llvm::SmallVector<const TraceWidget *> found = matchHop(gui, *widget, hop);
    if (found.size() <= hop.ordinal.value_or(0))
      return nullptr;
    if (!hop.ordinal && found.size() > 1)
      return std::nullopt;
    widget = found[hop.ordinal.value_or(0)];
  }
  return widget;
}

std::optional<Hop> hopToAllLike(const GuiState &gui, const TraceWidget &widget) {
  const WidgetKind *kind = kindOfWidget(gui, widget);
  if (!kind)
    return std::nullopt;
  const llvm::StringRef name = gui.classOf(widget);
  if (!gui.isWx() || kind->isItem() || kind->type == name)
    return Hop{.kind = kind, .path = widget.path, .className = name};
  // A wx class is told by typeid, and a test may not have the program's own classes declared.
  const WidgetKind *general = kindOfWidget(gui, *gui.trace->find(windowPath(widget.path)));
  return general ? std::optional(Hop{.kind = general, .path = widget.path}) : std::nullopt;
}

/// Qt's search goes on into the windows that a window owns, which a trace lists apart. So a deep
/// search is sure only if no widget at all, of any kind, answers to the same.
static bool isOnlyAnswer(const GuiState &gui, const TraceWidget &widget, const Hop &hop) {
  return llvm::none_of(gui.trace->widgets, [&](const TraceWidget &other) {
    if (&other == &widget)
      return false;
    // To wx, a window's title is its label.
    const bool answers =
        hop.label
            ? other.at("text", gui.step) == hop.label || other.at("title", gui.step) == hop.label
            : other.name().split('#').first == widget.name().split('#').first;
    return answers && other.isPresent(gui.step);
  });
}

/// Searches by name and by label, the better first.
static llvm::SmallVector<Hop, 2> tellingHops(const GuiState &gui, const TraceWidget &widget,
                                             const WidgetKind &kind, bool isSteady) {
  llvm::SmallVector<Hop, 2> hops;
  // An action is listed under the name of its menu if it has none.
  if (std::string name = givenName(gui, widget);
      !name.empty() && isVerbatim(name) && !kind.isItem())
    hops.push_back({.kind = &kind, .path = widget.path, .name = std::move(name)});
  const bool isWindow = widget.parent == Trace::root;
  const llvm::StringRef property = isWindow && widget.at("title", gui.step) ? "title" : "text";
  const Value label = widget.at(property, gui.step);
  if (!label.isString() || label.text() == "\"\"" || !isVerbatim(label.text()))
    return hops;
  // What the user types or picks is no label, and neither is text that changes.
  const bool isInput = widget.timeline("readOnly") || widget.timeline("items");
  const bool changes = llvm::any_of(widget.timeline(property)->changes, [&](const auto &change) {
    return change.value && change.value != label;
  });
  if (isSteady && !isInput && !changes && findGetter(kind, property, isWindow))
    hops.push_back({.kind = &kind, .path = widget.path, .labelProperty = property, .label = label});
  return hops;
}

std::optional<Locator> locateWidget(const GuiState &gui, const TraceWidget &widget,
                                    llvm::function_ref<bool(llvm::StringRef path)> isSteady) {
  const WidgetKind *kind = kindOfWidget(gui, widget);
  std::optional<Hop> byPosition = hopToAllLike(gui, widget);
  if (!byPosition)
    return std::nullopt;
  const TraceWidget &parent = gui.parentOf(widget);
  const bool isWindow = widget.parent == Trace::root;
  auto after = [&](const TraceWidget &scope, const Hop &hop) {
    std::optional<Locator> locator =
        scope.path.empty() ? Locator() : locateWidget(gui, scope, isSteady);
    if (locator)
      locator->push_back(hop);
    return locator;
  };

  llvm::SmallVector<Hop, 2> hops = tellingHops(gui, widget, *kind, isSteady(widget.path));
  for (Hop &hop : hops) {
    hop.deep = !isWindow && !kind->isItem() && isOnlyAnswer(gui, widget, hop);
    if (hop.deep)
      return after(*gui.trace->find(windowPath(widget.path)), hop);
    if (matchHop(gui, parent, hop).size() == 1)
      return after(parent, hop);
  }
  const llvm::SmallVector<const TraceWidget *> alike = matchHop(gui, parent, *byPosition);
  // Qt lists its windows in no fixed order.
  if (alike.size() > 1 && isWindow && !gui.isWx())
    return std::nullopt;
  if (alike.size() > 1)
    byPosition->ordinal = llvm::find(alike, &widget) - alike.begin();
  return after(parent, *byPosition);
}

} // namespace guimut
