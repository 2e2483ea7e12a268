#include "Explore/Expectations.h"

#include "Model/Trace.h"
#include "Protocol/Properties.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace guimut {

/// A longer text is not one that a reviewer would read.
static constexpr size_t longestExpectedText = 300;

/// What tells a person of a widget that comes into view.
static constexpr const char *contentProperties[] = {
    property::text,  property::title,        property::checked,   property::value,
    property::items, property::currentIndex, property::selection, property::extendedMessage};

/// These are expected only when they change.
static constexpr const char *stateProperties[] = {
    property::enabled,         property::readOnly,       property::echoMode,
    property::toolTip,         property::minimum,        property::maximum,
    property::placeholderText, property::windowModified, property::styleSheet};

std::pair<std::string, std::string> subjectOf(const GuiEvent &expectation) {
  return {expectation.path,
          expectation.expected.empty() ? property::visible : expectation.expected.front().first};
}

/// The text by which an unnamed button or menu entry is found when its siblings have shifted.
static std::string labelOf(const WidgetState &widget) {
  const bool isUnnamed =
      llvm::StringRef(widget.path).drop_front(parentPath(widget.path).size()).contains('#');
  const bool isPressed = widget.properties.get(property::index) ||
                         widget.properties.get(property::checked) ||
                         llvm::StringRef(widget.className).contains("Button");
  const std::string text = widget.valueOf(property::text);
  return isUnnamed && isPressed && text.size() <= longestExpectedText ? text : "";
}

static GuiEvent expectationOn(const WidgetState &widget, const std::string &name = "",
                              const std::string &value = "") {
  GuiEvent expectation{verb::expect, widget.path, "",
                       name == property::text ? "" : labelOf(widget)};
  if (!name.empty())
    expectation.expected = {{name, value}};
  return expectation;
}

static void addValue(const WidgetState &widget, const char *name, std::vector<GuiEvent> &changes) {
  const std::string value = widget.valueOf(name);
  if (value.size() <= longestExpectedText && !(value.empty() && isFlag(name)))
    changes.push_back(expectationOn(widget, name, value));
  else if (name == std::string_view(property::items) && widget.properties.get(property::count))
    addValue(widget, property::count, changes);
}

static void addAppearance(const WidgetState &widget, bool hasShownChild,
                          std::vector<GuiEvent> &changes) {
  const size_t before = changes.size();
  const bool isWindow = parentPath(widget.path).empty();
  for (const std::string_view name : contentProperties)
    // Each widget from a form has a title, which only a window shows.
    if (!widget.valueOf(name).empty() && (name != property::title || isWindow) &&
        (name != property::text || labelOf(widget).empty()))
      addValue(widget, name.data(), changes);
  if (widget.valueOf(property::enabled) == "false" && !hasShownChild)
    addValue(widget, property::enabled, changes);
  // A widget inside it would show that it is there.
  if (changes.size() == before && (isWindow || !hasShownChild))
    changes.push_back(expectationOn(widget));
  for (GuiEvent &change : llvm::drop_begin(changes, before))
    change.role = expectationRole::appears;
}

namespace {

struct Comparison {
  const LiveState &before, &after;
  const std::vector<std::string> changed = after.changedSince(before);
  std::vector<GuiEvent> changes = {};

  /// Whether a widget above has the same news, which then stands for all below it.
  bool isInherited(llvm::StringRef path, const char *name) const {
    for (path = parentPath(path); !path.empty(); path = parentPath(path))
      if (const WidgetState *old = before.at(path), *now = after.at(path);
          old && !old->is(remote::Helper) && (!now || old->valueOf(name) != now->valueOf(name)))
        return true;
    return false;
  }

  void addChangesOf(const WidgetState &old, const WidgetState &now) {
    const bool isRelabelled = old.valueOf(property::text) != now.valueOf(property::text);
    const size_t first = changes.size();
    for (const char *name : llvm::concat<const char *const>(contentProperties, stateProperties))
      if (old.valueOf(name) != now.valueOf(name) &&
          (name != std::string_view(property::enabled) || !isInherited(now.path, name)))
        addValue(now, name, changes);
    for (GuiEvent &change : llvm::drop_begin(changes, first))
      if (isRelabelled)
        change.label.clear();
  }

  void addProperties() {
    std::set<llvm::StringRef> parents;
    for (const std::string &path : changed)
      if (after.isShown(path) && !after.at(path)->is(remote::Helper))
        for (llvm::StringRef above = parentPath(path); !above.empty(); above = parentPath(above))
          parents.insert(above);
    for (const std::string &path : changed) {
      const WidgetState *old = before.isShown(path) ? before.at(path) : nullptr;
      const WidgetState *now = after.isShown(path) ? after.at(path) : nullptr;
      if ((!old && !now) || (now ? now : old)->is(remote::Helper))
        continue;
      if (now && (!old || old->className != now->className))
        addAppearance(*now, parents.contains(path), changes);
      else if (now)
        addChangesOf(*old, *now);
      else if (!isInherited(path, property::visible))
        changes.push_back(
            {.verb = verb::expect, .path = path, .expected = {{property::visible, "false"}}});
    }
  }

  /// Expects a new look where nothing else tells of it.
  void addRedrawings() {
    const auto differs = [this](const std::string &path, const char *name) {
      const WidgetState *old = before.at(path), *now = after.at(path);
      return !old || !now || old->valueOf(name) != now->valueOf(name);
    };
    std::set<std::string> explained;
    for (const GuiEvent &change : changes)
      explained.insert(change.path);
    std::set<std::string> rearranged;
    for (const std::string &path : changed)
      for (const char *name :
           {property::visible, property::x, property::y, property::width, property::height})
        if ((before.isShown(path) || after.isShown(path)) && differs(path, name))
          rearranged.insert(parentPath(path).str());
    for (const std::string &path : changed) {
      if (!before.isShown(path) || !after.isShown(path))
        continue;
      const WidgetState &old = *before.at(path), &now = *after.at(path);
      const bool isRestyled =
          !now.is(remote::Helper) &&
          llvm::any_of(
              std::array{property::font, property::foreground, property::background},
              [&](const char *name) { return differs(path, name) && !isInherited(path, name); });
      const bool isDrawnAnew =
          now.is(remote::Canvas) && !rearranged.contains(path) &&
          !differs(path, property::enabled) &&
          !(now.is(remote::Helper) && explained.contains(parentPath(path).str()));
      if (!old.paint.empty() && !now.paint.empty() && old.paint != now.paint &&
          !explained.contains(path) && (isRestyled || isDrawnAnew))
        changes.push_back(expectationOn(now, redrawnProperty, "true"));
    }
  }
};

} // namespace

std::vector<GuiEvent> changesBetween(const LiveState &before, const LiveState &after) {
  Comparison comparison{before, after};
  comparison.addProperties();
  return std::move(comparison.changes);
}

std::vector<GuiEvent> newPasswords(const LiveState &before, const LiveState &after,
                                   const GuiEvent &event) {
  std::vector<GuiEvent> expectations;
  for (const std::string &path : after.changedSince(before))
    if (const WidgetState *old = before.at(path), *now = after.at(path);
        path != event.path && before.isShown(path) && after.isShown(path) &&
        now->is(remote::LongPassword) && old->passwordChanges != now->passwordChanges &&
        old->valueOf(property::text) == now->valueOf(property::text))
      expectations.push_back(expectationOn(*now, newPasswordProperty, "true"));
  return expectations;
}

std::vector<GuiEvent> movesOfFocus(const LiveState &before, const LiveState &after,
                                   const GuiEvent &event) {
  std::vector<GuiEvent> moves;
  for (const std::string &path : after.changedSince(before))
    if (path != event.path && before.isShown(path) && after.isShown(path) &&
        before.at(path)->valueOf(property::focus) == "false" &&
        after.at(path)->valueOf(property::focus) == "true")
      moves.push_back(expectationOn(*after.at(path), property::focus, "true"));
  return moves;
}

bool isLeaving(const GuiEvent &change, const LiveState &before) {
  if (change.expected.empty())
    return before.isShown(change.path);
  const auto &[name, value] = change.expected.front();
  return value.empty() || (name == property::visible && value == "false") ||
         unmetValues(change, before, before).empty();
}

std::vector<GuiEvent> expectationsOf(const EventObservation &seen) {
  const auto holdsIn = [&](const GuiEvent &change, const LiveState &state) {
    return unmetValues(change, state, seen.before).empty();
  };
  // A timer that blinks a cursor draws too, so only what the event itself drew is certain.
  Comparison early{seen.before, seen.firstIsSteady ? seen.first : seen.last};
  early.addProperties();
  early.addRedrawings();
  std::vector<GuiEvent> expectations;
  for (GuiEvent &change : early.changes) {
    const bool isRedrawing = subjectOf(change).second == redrawnProperty;
    if (!isRedrawing && !holdsIn(change, seen.last))
      change.role = expectationRole::leaves;
    if (isRedrawing || holdsIn(change, seen.first))
      expectations.push_back(change);
  }
  for (GuiEvent change : changesBetween(seen.before, seen.last))
    if (!holdsIn(change, seen.first) &&
        (seen.possibleEventsChanged || !isLeaving(change, seen.before) ||
         // What fades out at once was dismissed, for its own short timers had run before.
         (holdsIn(change, seen.finished) && seen.before.isShown(change.path)))) {
      change.role = expectationRole::delayed;
      expectations.push_back(std::move(change));
    }
  // A control that was only locked for a while must come back.
  for (GuiEvent change : changesBetween(seen.first, seen.last))
    if (seen.possibleEventsChanged && seen.before.isShown(change.path) &&
        holdsIn(change, seen.before) &&
        (change.role == expectationRole::appears ||
         subjectOf(change).second == property::enabled)) {
      change.role = expectationRole::delayed;
      expectations.push_back(std::move(change));
    }
  return expectations;
}

} // namespace guimut
