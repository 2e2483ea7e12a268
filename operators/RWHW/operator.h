#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rwhw = {
    .acronym = "RWHW",
    .name = "Reduce window to hide widgets",
    .rank = 120,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongPlace,
    .role = Role::Window,
    .description = "shrink {} until a widget is out of view",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
