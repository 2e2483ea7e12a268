#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwo = {
    .acronym = "MLWO",
    .name = "Move widget over another",
    .rank = 150,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongPlace,
    .role = Role::Representative,
    .description = "move {} over a sibling",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
