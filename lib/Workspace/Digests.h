#pragma once

#include "Support/Files.h"

#include <map>
#include <vector>

namespace guimut {

/// The digest of each of the project's files, by its path relative to the root.
using FileDigests = std::map<std::string, std::string>;

/// A command of the user's may count on the products of the user's build, but a build system that
/// guimut drives itself starts without them.
enum class Products { Kept, LeftOut };

/// The files that the copy gets, and that the scan knows.
llvm::Expected<std::vector<std::string>> listOwnFiles(const fs::path &root, const fs::path &output,
                                                      Products products);

llvm::Expected<FileDigests> digestProject(const fs::path &root, const fs::path &output,
                                          Products products);

/// Stands for one file that listProjectFiles gives. Empty if it cannot be read.
std::string digestOfProjectFile(const fs::path &root, const std::string &file);

/// Stands for the sources, build files and scripts among them. Stray files, such as a scheduler's
/// logs, differ between machines and are left out.
std::string digestOfSources(const FileDigests &files);

/// Changes whenever a source or a build file of the project is saved, added or removed.
llvm::Expected<std::string> digestSourceTimes(const fs::path &root, const fs::path &output,
                                              Products products);

bool isTranslationUnit(const fs::path &file);
/// A translation unit, a header or a form: what a build tool knows to compile again.
bool isSource(const fs::path &file);
bool isBuildFile(const fs::path &file);
/// What a compiler makes from sources.
bool isObjectFile(llvm::StringRef file);

} // namespace guimut
