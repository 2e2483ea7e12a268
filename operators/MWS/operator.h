#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mws = {
    .acronym = "MWS",
    .name = "Modify widget size",
    .rank = 160,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongSize,
    .role = Role::Representative,
    .description = "change the size of {}",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
