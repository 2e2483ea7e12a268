#pragma once

#include "Model/Results.h"
#include "Report/Page/Pictures.h"

#include <map>
#include <set>

namespace guimut {

using PathsBySite = std::map<std::string, std::set<std::string>>;

/// For each site's key, the widgets of the original that it makes, places or listens to.
PathsBySite findSiteWidgets(const Results &results, const Records &records);

/// For each window that has mutants, a few pictures that together show most of those widgets.
/// There is more than one where pages or panes take turns.
std::map<std::string, std::vector<Screenshot>>
chooseWindowShots(const PathsBySite &sites, const Records &records, ScreenshotFolder &screenshots);

} // namespace guimut
