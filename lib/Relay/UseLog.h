#pragma once

#include "Protocol/Relay.h"

namespace guimut::relay {

void appendRecord(const char *log, Use use, const char *subject);

/// Adds to the log of uses, if this run keeps one.
void noteUse(Use use, const char *subject);

} // namespace guimut::relay
