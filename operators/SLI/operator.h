#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator sli = {
    .acronym = "SLI",
    .name = "Swap listeners",
    .rank = 590,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::DeadListener,
    .role = Role::ListenerPair,
    .takesItems = true,
    .description = "swap the listeners of {}",
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
