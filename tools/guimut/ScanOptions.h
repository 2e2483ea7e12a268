#pragma once

#include "Command.h"

#include "Project/Project.h"

namespace guimut {

/// PATH..., --op, -p, -j, -o and the words after `--`.
void addScanOptions(Command &command, ScanOptions &options);

} // namespace guimut
