#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwp = {
    .acronym = "MLWP",
    .name = "Move widget to a proper place",
    .rank = 130,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongPlace,
    .role = Role::Representative,
    .takesItems = true,
    .description = "swap {} with a sibling",
    .declines =
        [](const Site &site) {
          return site.has(trait::hasNoNeighbour) ? "it has no sibling beside it"
                                                 : declinesItemWithoutEntry(site);
        },
    .waitsUntilExercisedIn = "qt quick wx",
    // The sibling moves too.
    .affectsOtherPaths = true,
};

} // namespace guimut::operators
