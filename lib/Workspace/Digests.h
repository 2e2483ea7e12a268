#pragma once

#include "Support/Files.h"

#include <map>

namespace guimut {

/// The digest of each of the project's files, by its path relative to the root.
using FileDigests = std::map<std::string, std::string>;

llvm::Expected<FileDigests> digestProject(const fs::path &root, const fs::path &output);

/// Stands for one file that listProjectFiles gives. Empty if it cannot be read.
std::string digestOfProjectFile(const fs::path &root, const std::string &file);

/// Changes whenever a source or a build file of the project is saved, added or removed.
llvm::Expected<std::string> digestSourceTimes(const fs::path &root, const fs::path &output);

bool isTranslationUnit(const fs::path &file);
/// A translation unit, a header or a form: what a build tool knows to compile again.
bool isSource(const fs::path &file);
bool isBuildFile(const fs::path &file);
/// What a compiler makes from sources.
bool isObjectFile(llvm::StringRef file);

} // namespace guimut
