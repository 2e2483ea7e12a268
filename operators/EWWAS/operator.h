#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwas = {
    .acronym = "EWWAS",
    .name = "Expand window, widgets scale",
    .rank = 200,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongSize,
    .role = Role::Window,
    .description = "scale up {} and its widgets",
    .waitsUntilExercisedIn = "qt quick wx",
};

inline constexpr Operator rwwas = {
    .acronym = "RWWAS",
    .name = "Reduce window, widgets scale",
    .rank = 210,
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .harm = Harm::WrongSize,
    .role = Role::Window,
    .description = "scale down {} and its widgets",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
