#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwo = {
    .acronym = "MLWO",
    .name = "Move widget over another",
    .rank = 150,
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "move {} over a sibling",
    .waitsUntilExercisedIn = "qt wx",
    .changesOnlyAppearance = true,
};

} // namespace guimut::operators
