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

inline const char *declinesUnseen(const Site &site) {
  return site.has(trait::drawsNothing) ? "it draws nothing" : nullptr;
}

inline const char *declinesItemWithoutEntry(const Site &site) {
  return site.has(trait::hasNoEntry) ? "the action has no entry in a menu"
                                     : declinesRibbonItem(site);
}

inline const char *declinesTwin(const Site &site) {
  if (site.has(trait::cannotBeCopied))
    return "a copy would lack a required property, an inline component or a place";
  if (const char *reason = declinesUnseen(site))
    return reason;
  return site.has(trait::noTwinConstructor) ? "its class has no constructor that can be repeated"
                                            : declinesRibbonItem(site);
}

} // namespace guimut::operators
