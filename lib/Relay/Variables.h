#pragma once

namespace guimut::relay {

/// The first entry of the relay's file, or null if there is none.
char *firstEntry();

/// The value of an entry, or null if it has another name.
char *valueIn(char *entry, const char *name);

char *relayedValue(const char *name);

/// The path by which the relay was preloaded, or an empty one.
const char *linkToRelay();

} // namespace guimut::relay
