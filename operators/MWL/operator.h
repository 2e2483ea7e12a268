#pragma once

#include "Operator.h"

namespace guimut::operators {

inline const char *declinesGenericControl(const Site &site) {
  if (isScripted(site.toolkit))
    return site.has(trait::showsText) ? nullptr : "Qt Quick has a second renderer only for text";
  // The last three may turn out to be one of the others.
  constexpr std::string_view candidates[] = {
      "wxStaticText",      "wxStaticBitmap", "wxHyperlinkCtrl", "wxCalendarCtrl",
      "wxGtkCalendarCtrl", "wxWindow",       "wxControl",       ""};
  const bool isPossible =
      site.toolkit != Toolkit::Wx || std::ranges::count(candidates, site.toolkitClass) != 0;
  return isPossible ? nullptr : "wx has no generic version of this control";
}

inline constexpr Operator mwl = {
    .acronym = "MWL",
    .name = "Modify widget library",
    .rank = 190,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongLook,
    .role = Role::Representative,
    .description = "draw {} with another implementation",
    .declines = declinesGenericControl,
};

} // namespace guimut::operators
