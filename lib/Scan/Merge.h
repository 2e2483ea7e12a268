#pragma once

#include "Scan/ParseResult.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

struct MergedSites {
  std::vector<Site> sites;
  std::vector<SkippedSite> skipped;
  std::set<std::string> facts;
  SiteHandlers handlers;
};

/// Makes one site of all the parses that saw it, decides its roles and traits by the facts of the
/// whole project, and gives it its key.
MergedSites mergeParses(std::vector<ParseResult> parses, const ProjectFiles &project);

} // namespace guimut
