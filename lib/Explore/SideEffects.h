// What an event does that no widget shows: it writes a file, opens an address, or copies to the
// clipboard. Each is told as the step that would expect it.
#pragma once

#include "Explore/GuiState.h"

namespace guimut {

/// Those between the two states that are worth expecting, spelt so that they hold on any machine.
std::vector<GuiEvent> expectedSideEffects(const LiveState &before, const LiveState &after);

/// Nothing if the side effect has happened between the two states. If another of its kind has, that
/// is the actual value.
std::optional<UnmetValue> unmetSideEffect(const GuiEvent &expectation, const LiveState &state,
                                          const LiveState &before);

} // namespace guimut
