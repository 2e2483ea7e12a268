#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwnar = {
    .acronym = "EWWNAR",
    .name = "Expand window, widgets do not adjust",
    .rank = 100,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongSize,
    .role = Role::Window,
    .description = "enlarge {} and leave its widgets",
    .waitsUntilExercisedIn = "qt quick wx",
};

inline constexpr Operator rwwnar = {
    .acronym = "RWWNAR",
    .name = "Reduce window, widgets do not adjust",
    .rank = 110,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongPlace,
    .role = Role::Window,
    .description = "shrink {} and leave its widgets",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
