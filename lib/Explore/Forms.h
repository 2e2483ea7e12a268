// What an event's words and role tell of its part in a form. These are guesses, which decide only
// the order of an exploration.
#pragma once

#include "Explore/FlowGraph.h"

namespace guimut {

/// A window that is closed early must be opened again.
bool seemsToClose(const GuiEvent &event);
bool seemsToSubmit(const GuiEvent &event);
/// It saves the form, and leaves it open.
bool seemsToApply(const GuiEvent &event);
/// It closes, and does nothing else.
bool seemsToCancel(const GuiEvent &event);
/// It would ask first if there were unsaved changes.
bool seemsToLeaveDocument(const GuiEvent &event);

/// It types the text that is best for its field.
bool fillsField(const GuiEvent &event);

/// Of the possible events, those that fill the fields nearest to the button.
EventPath fieldsNear(EventId button, const EventPath &possible, const FlowGraph &graph);

} // namespace guimut
