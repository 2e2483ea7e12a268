// Where in a build ctest is to be started, and for which configuration.
#pragma once

#include "Support/Files.h"

#include <vector>

namespace guimut {

/// The folders that have tests, and that ctest does not enter from another: a project may enable
/// testing only in some of its subfolders. Those of the outermost build come first, and then those
/// of the builds inside it, as a superbuild has them. What FetchContent brought is left out.
std::vector<std::vector<fs::path>> findCTestFolders(const fs::path &top);

/// Those of the build that the folder is in. The search for its cache ends at `top`. An empty name
/// stands for none.
std::vector<std::string> configurationsOf(fs::path folder, const fs::path &top);

/// Whether CTest runs scripts to list the tests, as those that ask a program for its cases.
bool discoversTests(const fs::path &top);

} // namespace guimut
