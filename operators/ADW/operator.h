#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator adw = {
    .acronym = "ADW",
    .name = "Add different widget",
    .rank = 60,
    .kind = OperatorClass::Adding,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::ExtraWidget,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add another kind of widget beside {}",
    .declines = [](const Site &site) -> const char * {
      return site.toolkitClass == "wxMenu" ? "in wx it takes menu items, not whole menus"
                                           : declinesItemWithoutEntry(site);
    },
    .waitsUntilExercisedIn = "quick",
    // The added widget may take the original's place in the numbering.
    .affectsOtherPaths = true,
};

} // namespace guimut::operators
