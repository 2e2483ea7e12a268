#pragma once

#include "Model/Property.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator swi = {
    .acronym = "SWI",
    .name = "Set widget invisible",
    .rank = 20,
    .kind = OperatorClass::Removing,
    .harm = Harm::MissingWidget,
    .role = Role::Creation,
    .takesItems = true,
    .description = "hide {}",
    .declines = [](const Site &site) -> const char * {
      if (site.has(trait::cannotBeHidden))
        return "an action outside a menu has nothing to hide";
      return site.toolkit == Toolkit::Wx && site.subject == Subject::Item
                 ? "wx cannot hide a menu item or tool"
                 : nullptr;
    },
    .hidesWidget = true,
    .propertyMadeFalse = property::visible,
};

} // namespace guimut::operators
