#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwe = {
    .acronym = "MLWE",
    .name = "Move widget to the window's edge",
    .rank = 140,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongPlace,
    .role = Role::Representative,
    .description = "move {} across the window's edge",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
