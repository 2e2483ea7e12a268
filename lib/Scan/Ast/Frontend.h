#pragma once

#include "Scan/Findings.h"
#include "Scan/GeneratedFiles.h"

namespace guimut {

/// What all the parses of one scan share.
struct ParseScope {
  const ProjectFiles &project;
  const std::set<std::string> &selected;
  GeneratedFiles &generated;
};

/// Safe to call from several threads. A file that does not parse has errors and no findings.
Findings parseFile(const ParseCommand &command, const ParseScope &scope);

} // namespace guimut
