// What a driven program does that no widget shows: it opens an address, or copies something.
#pragma once

#include <string>

namespace guimut::probe {

/// Until this is called, nothing is noted.
void startNotingSideEffects();

/// `verb` is the expectation that it meets. Gives whether it was noted. Any thread may call this.
bool noteSideEffect(const char *verb, std::string subject);

/// Spells those since the last call as a member of an answer to guimut.
void appendSideEffects(std::string &json);

} // namespace guimut::probe
