#pragma once

#include "Scan/FunctionName.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

/// The keys of the listeners that may call one of the changed functions. A method stands for its
/// namesakes in the classes above and below its own, since it may be inherited or overridden.
std::set<std::string> listenersOf(const std::set<FunctionName> &changed,
                                  const SiteHandlers &handlers, const ProjectFiles &project);

} // namespace guimut
