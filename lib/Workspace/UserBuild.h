// Finds the user's own build of a project, and tells its products from the project's files.
#pragma once

#include "Support/Files.h"

#include <optional>
#include <vector>

namespace guimut {

/// The root, a folder in or beside it, or one that the project names. It may hold nothing but a
/// compile database. Builds for this machine come first, then those of most of the project, those
/// that tell their flags, and the latest.
std::optional<fs::path> findUserBuild(const fs::path &root);

/// Leaves out what builds among the sources have made. In a copy it would pass for up to date.
void removeBuildProducts(const fs::path &root, std::vector<std::string> &files);

} // namespace guimut
