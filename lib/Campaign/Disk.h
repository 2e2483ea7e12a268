#pragma once

#include "Platform/Descriptor.h"
#include "Support/Files.h"

#include <vector>

namespace guimut {

/// Fails if the disk of `folder` is full, or if a failed command's output says that one was.
/// What ran on a full disk says nothing of a mutant.
llvm::Error checkSpace(const fs::path &folder, llvm::StringRef outputOfFailure = "");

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

enum class LockKind { Shared, Exclusive };

/// Holds between threads and processes alike, and ends with its process however that ends.
/// Without `wait`, a lock that is taken gives an empty descriptor.
llvm::Expected<Descriptor> lockFile(const fs::path &path, LockKind kind, bool wait = true);

/// Claims an output folder for a whole campaign or merge, or says that another is using it.
llvm::Expected<Descriptor> lockOutput(const fs::path &output, bool shared = false);

} // namespace guimut
