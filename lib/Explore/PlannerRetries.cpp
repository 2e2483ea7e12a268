// Which events the planner tries once more, because their first time showed nothing, and where.
#include "Explore/Planner.h"

#include "Explore/Forms.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

std::optional<EventId> Planner::preparingBeside(EventId event) const {
  for (const EventId other : possibleNow)
    if (other != event && preparing.contains(other) &&
        eventOf(other).window() == eventOf(event).window())
      return other;
  return std::nullopt;
}

void Planner::noteNoEffect() {
  const EventId event = runs.back().events.back();
  if (const std::string &name = eventOf(event).verb;
      originOfLast && (name == verb::click || name == verb::trigger || name == verb::key))
    secondTimes.emplace(event, FirstTime{*originOfLast, {now().run, now().steps - 1}});
}

void Planner::noteOnlyOwnEffect() {
  const EventId event = runs.back().events.back();
  // An item of a list may be what the selection has already, so each gets its try.
  if (originOfLast && preparingBeside(event) &&
      (eventOf(event).verb == verb::select || editedTwice.insert(eventOf(event).path).second))
    secondTimes.emplace(event, FirstTime{*originOfLast, {now().run, now().steps - 1}});
}

void Planner::noteApplyButton(const EventPath &edits, bool isEnabled) {
  // An edit that has just enabled it needs no other try.
  if (isEnabled && now().steps > 0 && lastWithApply == Origin{now().run, now().steps - 1} &&
      !wasApplyEnabled)
    firstEdits.erase(runs.back().events.back());
  lastWithApply = now();
  wasApplyEnabled = isEnabled;
  for (const EventId edit : edits)
    if (!excluded.contains(edit) && editedBesideApply.insert(eventOf(edit).path).second)
      firstEdits.emplace(edit, now());
}

void Planner::planPreparing(const Attempt &attempt) {
  if (const std::optional<EventId> first = preparingBeside(attempt.event);
      first && attempt.kind == Attempt::Again)
    plan.push_back(*first);
  const auto apply =
      llvm::find_if(possibleNow, [this](EventId id) { return seemsToApply(eventOf(id)); });
  // Twice, since a form that reloads after Apply may enable it once more.
  if (attempt.kind == Attempt::FirstEdit && apply != possibleNow.end())
    plan.insert(plan.end(), 2, *apply);
}

void Planner::noteUnsavedChanges() {
  lastUnsaved = now();
  for (const EventId event : possibleNow)
    if (seemsToLeaveDocument(eventOf(event)))
      addAttempt({event, event, Attempt::Unsaved});
}

void Planner::noteSecondTab(EventId selection) {
  if (Origin &origin = secondTabs.try_emplace(selection, now()).first->second;
      now().steps < origin.steps)
    origin = now();
}

/// A command that did nothing may have lacked a document or a selection. Where the menus offer far
/// more, there is one. The attempt's witness is an entry that tells that state from the first.
std::optional<std::pair<Planner::Attempt, Planner::Origin>>
Planner::whereMenusOfferMore(EventId event, Origin firstTime) const {
  const auto isEntry = [this](EventId id) { return eventOf(id).verb == verb::trigger; };
  const auto possibleAt = [this](Origin moment) -> const std::set<EventId> & {
    return runs[moment.run].possible[moment.steps];
  };
  std::map<Origin, ptrdiff_t> entries;
  for (const auto &[index, run] : llvm::enumerate(runs))
    for (const auto &[steps, possible] : llvm::enumerate(run.possible))
      if (possible.contains(event))
        entries[{index, steps}] = llvm::count_if(possible, isEntry);
  const ptrdiff_t most = std::ranges::max(llvm::make_second_range(entries));
  std::optional<Origin> nearest;
  for (const auto &[moment, count] : entries)
    if (10 * count >= 9 * most && 4 * count > 5 * entries[firstTime] &&
        (!nearest || moment.steps < nearest->steps))
      nearest = moment;
  if (!nearest)
    return std::nullopt;
  // One that the last step brought is best, since the way back repeats that step.
  const Origin before = nearest->steps > 0 ? Origin{nearest->run, nearest->steps - 1} : firstTime;
  std::optional<EventId> witness;
  for (const EventId id : possibleAt(*nearest))
    if (isEntry(id) && !possibleAt(firstTime).contains(id) &&
        (!witness || possibleAt(before).contains(*witness)))
      witness = id;
  return {{{event, witness.value_or(event), Attempt::Again}, *nearest}};
}

void Planner::beginSecondTimes() {
  for (const auto &[edit, origin] : std::exchange(firstEdits, {}))
    pendingAttempts.emplace(Attempt{edit, edit, Attempt::FirstEdit}, origin);
  for (const auto &[event, first] : std::exchange(secondTimes, {})) {
    const GuiEvent &idle = eventOf(event);
    const bool isShortcut = idle.verb == verb::key && idle.path == idle.window();
    const auto richer = isShortcut || idle.verb == verb::trigger
                            ? whereMenusOfferMore(event, first.performed)
                            : std::nullopt;
    pendingAttempts.insert(
        richer.value_or(std::pair(Attempt{event, event, Attempt::Again}, first.possible)));
    for (const auto &[selection, origin] : secondTabs)
      if (isShortcut && runs[origin.run].possible[origin.steps].contains(event))
        pendingAttempts.emplace(Attempt{event, selection, Attempt::Again}, origin);
  }
}

} // namespace guimut
