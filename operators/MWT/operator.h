#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwt = {
    .acronym = "MWT",
    .name = "Modify widget type",
    .rank = 180,
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "replace {} with another type of widget",
    .mainMismatchIsOnItsWidget = true,
};

} // namespace guimut::operators
