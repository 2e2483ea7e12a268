// Which of the changes that an event made are worth expecting. They are those that a person would
// see, and that are the same on another machine: no size, place, font, colour or pixel.
#pragma once

#include "Explore/GuiState.h"

namespace guimut {

/// What was seen of one event, or of the program's start.
struct EventObservation {
  LiveState before;
  /// Right after the event, and when what it had set off was over.
  LiveState first, last;
  /// Only held timers came between the two, so a replay sees `first` on any machine.
  bool firstIsSteady = true;
  /// Other events were possible at last than at first.
  bool possibleEventsChanged = false;
  /// After the short timers, which a replay lets end too.
  LiveState finished = first;
};

/// The roles of the expectations below.
namespace expectationRole {
/// It tells of a widget that has come into view.
inline constexpr char appears[] = "appears";
/// It holds only after a wait, so it keeps a replay from running ahead.
inline constexpr char delayed[] = "delayed";
/// It stopped holding by itself.
inline constexpr char leaves[] = "leaves";
} // namespace expectationRole

/// One expectation for each property that differs, of the widgets that are shown.
std::vector<GuiEvent> changesBetween(const LiveState &before, const LiveState &after);

/// Those of a whole observation, in the order in which they hold. That a message leaves by itself
/// is not among them.
std::vector<GuiEvent> expectationsOf(const EventObservation &observation);

/// For each password field that the program has filled anew, as a generator does.
std::vector<GuiEvent> newPasswords(const LiveState &before, const LiveState &after,
                                   const GuiEvent &event);

/// For a command that does nothing else. The widget to which a key goes has the focus anyway.
std::vector<GuiEvent> movesOfFocus(const LiveState &before, const LiveState &after,
                                   const GuiEvent &event);

/// Whether the change between `first` and `last` is only that of a message that leaves.
bool isLeaving(const GuiEvent &change, const LiveState &before);

/// Its path and its property.
std::pair<std::string, std::string> subjectOf(const GuiEvent &expectation);

} // namespace guimut
