#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rel = {
    .acronym = "REL",
    .name = "Remove existing listener",
    .rank = 30,
    .kind = OperatorClass::Removing,
    .harm = Harm::DeadListener,
    .role = Role::Connection,
    .description = "never call {}",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
