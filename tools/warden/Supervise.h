#pragma once

#include "Platform/Warden.h"

namespace guimut {

void report(WardenReport message);

/// Runs the command in the folder, reports its end, and sees that nothing of it survives.
void supervise(const char *folder, char **arguments);

} // namespace guimut
