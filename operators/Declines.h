// Reasons that several operators have to make no mutant of a site.
#pragma once

#include "Model/Site.h"

namespace guimut::operators {

/// The classes of a ribbon's items are private to wx, which can only add and delete them.
inline const char *declinesRibbonItem(const Site &site) {
  return site.subject == Subject::Item && site.toolkitClass.starts_with("wxRibbon")
             ? "a ribbon's item can only be removed"
             : nullptr;
}

inline const char *declinesTwin(const Site &site) {
  return site.has(trait::noTwinConstructor) ? "its class has no constructor that can be repeated"
                                            : declinesRibbonItem(site);
}

} // namespace guimut::operators
