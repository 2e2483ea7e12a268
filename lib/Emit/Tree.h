#pragma once

#include "Support/Files.h"

#include <optional>
#include <vector>

namespace guimut {

/// Marks a checked-out mutant, which is no part of a project that it lies in.
inline constexpr const char *checkoutMarker = ".guimut-mutant";

/// The project's own files and empty folders, sorted and relative to `root`: not version control's,
/// guimut's or a CMake build's. A link to something else in the project is listed itself. A link
/// that leads out of the project is followed, so that no copy keeps a way back to the user's files.
llvm::Expected<std::vector<std::string>> listProjectFiles(const fs::path &root,
                                                          const fs::path &output);

/// For a link that leads to a place in the project: the way there from the link's folder.
std::optional<fs::path> innerLinkTarget(const fs::path &root, const std::string &file);

/// Copies one listed file with its time and mode, or makes its link anew inside the copy.
llvm::Error copyProjectFile(const fs::path &root, const std::string &file, const fs::path &copy);

} // namespace guimut
