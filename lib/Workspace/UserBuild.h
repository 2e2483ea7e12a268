// Finds the user's own build of a project, and tells its products from the project's files.
#pragma once

#include "Support/Files.h"

#include <optional>
#include <vector>

namespace guimut {

/// The root, the folders in it, and the builds that lie beside it or that the project names.
std::vector<fs::path> likelyBuildFolders(const fs::path &root);

/// One of those, which may hold nothing but a compile database. Builds for this machine come first,
/// then those of most of the project, those that tell their flags, and the latest.
std::optional<fs::path> findUserBuild(const fs::path &root);

/// Leaves out what builds among the sources have made. In a copy it would pass for up to date.
void removeBuildProducts(const fs::path &root, std::vector<std::string> &files);

} // namespace guimut
