// A run's home is new and empty, and most folders are read-only to it. These tell where a run met
// that, and let another run do without. The user's own files are only read.
#pragma once

#include "Execute/Run.h"
#include "Platform/Sandbox.h"

namespace guimut {

/// `folder` is the run's own, which has its home in it.
Obstacles findObstacles(const Uses &uses, const fs::path &folder, const Permissions &permissions);

/// Copies files into the run's home, and leads what it writes to read-only folders into its own.
void liftObstacles(const Obstacles &obstacles, const fs::path &folder, SandboxOptions &options);

} // namespace guimut
