#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwa = {
    .acronym = "MWA",
    .name = "Modify widget appearance",
    .rank = 170,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongLook,
    .role = Role::Representative,
    .description = "change the look of {}",
    .declines = declinesUnseen,
    .mainMismatchIsOnItsWidget = true,
};

} // namespace guimut::operators
