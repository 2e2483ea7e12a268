#pragma once

#include "Platform/linux/Supervisor/Messages.h"

namespace guimut {

void report(SupervisorReport message);

/// Runs the command in the folder, reports its end, and sees that nothing of it survives.
void supervise(const char *folder, char **arguments);

} // namespace guimut
