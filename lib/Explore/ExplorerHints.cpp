// What the explorer reads from the widgets to tell the planner which events are worth another try.
#include "Explore/Explorer.h"

#include "Explore/Forms.h"
#include "Protocol/Properties.h"
#include "Support/Text.h"

namespace guimut {

static bool hasTabs(const WidgetState &widget) {
  const llvm::StringRef name = widget.className;
  return name.contains_insensitive("tabbar") || name.contains_insensitive("notebook");
}

/// A form may add a row to a list on another tab, which is then worth another look.
void Explorer::followUpHiddenRows(EventId event, const LiveState &before, const LiveState &after) {
  for (const std::string &path : after.changedSince(before)) {
    const WidgetState *old = before.at(path), *now = after.at(path);
    if (!old || !now || old->valueOf(property::count) != "0" ||
        result.graph.find({verb::select, path, "0"}))
      continue;
    EmptyList &list = emptyLists[path];
    const bool isEmpty = now->valueOf(property::count) == "0";
    if (isEmpty && now->is(remote::Shown) && !old->is(remote::Shown) && !list.shownBy)
      list.shownBy = event;
    else if (!isEmpty && !now->is(remote::Shown) && !list.filledAt)
      list.filledAt = planner.now();
    if (!list.shownBy || !list.filledAt)
      continue;
    // The tabs may have shifted since, so the neighbours are tried too.
    GuiEvent opener = result.graph.nodes[*list.shownBy].event;
    planner.addFollowUp(*list.filledAt, *list.shownBy);
    if (int index = 0; opener.verb == verb::select && llvm::to_integer(opener.value, index))
      for (const int other : {index - 1, index + 1}) {
        opener.value = std::to_string(other);
        if (const std::optional<EventId> id = result.graph.find(opener))
          planner.addFollowUp(*list.filledAt, *id);
      }
  }
}

void Explorer::noteSecondTabs(const LiveState &before, const LiveState &after) {
  for (const std::string &path : after.changedSince(before))
    if (const WidgetState *old = before.at(path), *now = after.at(path);
        old && after.isShown(path) && hasTabs(*now) &&
        llvm::count(old->valueOf(property::items), '\n') == 0 &&
        llvm::count(now->valueOf(property::items), '\n') > 0)
      if (const std::optional<EventId> id = result.graph.find({verb::select, path, "1"}))
        planner.noteSecondTab(*id);
}

void Explorer::noteEffectOfLast(const GuiTest &test) {
  const auto steps = llvm::reverse(test.steps);
  const auto event = llvm::find_if_not(steps, std::mem_fn(&GuiEvent::isExpectation));
  const auto isOwn = [&](const GuiEvent &expectation) {
    return (expectation.path + '/').starts_with(event->path + '/');
  };
  if (event == steps.begin())
    planner.noteNoEffect();
  else if (event->path != event->window() && std::all_of(steps.begin(), event, isOwn))
    planner.noteOnlyOwnEffect();
}

/// By Qt's flag, or by a star in a title. Qt's `[*]` is only the place for one.
static bool showsUnsavedChanges(const Session &session) {
  return llvm::any_of(session.response().windows, [&](const std::string &path) {
    const WidgetState *window = session.state().at(path);
    return window &&
           (window->valueOf(property::windowModified) == "true" ||
            llvm::is_contained(replaced(window->valueOf(property::title), "[*]", ""), '*'));
  });
}

void Explorer::giveHints(EventId event, const GuiTest &test, const LiveState &before,
                         const Session &session) {
  noteEffectOfLast(test);
  if (showsUnsavedChanges(session))
    planner.noteUnsavedChanges();
  followUpHiddenRows(event, before, session.state());
  noteSecondTabs(before, session.state());
}

/// Whether the event is the one that stands for an edit of its widget. The first item of a list is
/// most often chosen already.
static bool isSampleEdit(const GuiEvent &event, const LiveState &state) {
  const WidgetState *widget = state.at(event.path);
  return fillsField(event) || event.verb == verb::increase ||
         (event.verb == verb::select && event.value == "1") ||
         (event.verb == verb::click && widget && widget->properties.get(property::checked));
}

void Explorer::noteApplyButtons(const LiveState &before, const LiveState &after,
                                const EventPath &possible) {
  for (const std::string &path : after.changedSince(before))
    if (const WidgetState *widget = after.at(path);
        after.isShown(path) && widget->valueOf(property::enabled) == "false" &&
        llvm::StringRef(widget->className).contains("Button") &&
        seemsToApply(
            {.verb = verb::click, .path = path, .caption = widget->valueOf(property::text)}))
      applyButtons.insert(path);
  const auto button =
      llvm::find_if(applyButtons, [&](const std::string &path) { return after.isShown(path); });
  if (button == applyButtons.end())
    return;
  // The form is what holds the row of buttons.
  const std::string form = llvm::StringRef(*button).rsplit('/').first.rsplit('/').first.str() + '/';
  EventPath edits;
  llvm::copy_if(possible, std::back_inserter(edits), [&](EventId id) {
    const GuiEvent &event = result.graph.nodes[id].event;
    return event.path.starts_with(form) && isSampleEdit(event, after);
  });
  planner.noteApplyButton(edits, after.at(*button)->valueOf(property::enabled) == "true");
}

} // namespace guimut
