#pragma once

#include "Support/Files.h"

namespace guimut {

// Found from the running program, so a build folder and an installed tree can both be moved.

/// Where the programs are.
fs::path programFolder();

/// Where the probes and the effect libraries are.
fs::path libraryFolder();

/// Where the runtime headers and other data are, at their paths in guimut's source tree.
fs::path shareFolder();

} // namespace guimut
