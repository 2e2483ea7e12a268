#pragma once

namespace guimut::relay {

/// The first entry of the relay's file, or null if there is none.
char *firstEntry();

/// The value of an entry, or null if it has another name.
char *valueIn(char *entry, const char *name);

char *relayedValue(const char *name);

} // namespace guimut::relay
