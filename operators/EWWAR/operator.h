#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwar = {
    .acronym = "EWWAR",
    .name = "Expand window, widgets adjust",
    .rank = 80,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongSize,
    .role = Role::Window,
    .description = "enlarge {}, with its layout following",
    .waitsUntilExercisedIn = "qt quick wx",
};

inline constexpr Operator rwwar = {
    .acronym = "RWWAR",
    .name = "Reduce window, widgets adjust",
    .rank = 90,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongSize,
    .role = Role::Window,
    .description = "shrink {}, with its layout following",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
