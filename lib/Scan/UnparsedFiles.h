#pragma once

#include "Scan/ProjectFiles.h"

#include <set>

namespace guimut {

/// Adds those of `candidates` to `facts` that the project's unparsed files may state, such as its
/// tests or what lies outside the scanned paths. Only their words are read, so it errs towards
/// adding.
void addFactsOfUnparsedFiles(const ProjectFiles &project, const std::set<std::string> &candidates,
                             std::set<std::string> &facts);

} // namespace guimut
