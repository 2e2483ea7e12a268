#pragma once

#include "Support/Files.h"

#include <vector>

namespace guimut {

/// The files directly in the folder that have the extension, sorted. None if it is not there.
std::vector<fs::path> filesIn(const fs::path &folder, llvm::StringRef extension);

uint64_t sizeOfTree(const fs::path &folder);

/// Stands for a file's bytes or a folder's names. Empty if there is neither.
std::string digestOfPath(const fs::path &path);

/// Stands for the names and bytes of all files in and below a folder.
std::string digestOfTree(const fs::path &folder);

/// Copies files into a folder with their times, which traces need. Those that it has are passed
/// over.
llvm::Error copyFiles(const std::vector<fs::path> &files, const fs::path &folder);

} // namespace guimut
