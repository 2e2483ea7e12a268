#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator adw = {
    .acronym = "ADW",
    .name = "Add different widget",
    .kind = OperatorClass::Adding,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add another kind of widget beside {}",
    .declines = [](const Site &site) -> const char * {
      return site.toolkitClass == "wxMenu" ? "in wx it takes menu items, not whole menus" : nullptr;
    },
};

} // namespace guimut::operators
