#pragma once

#include "AIW/operator.h"

namespace guimut::operators {

inline constexpr Operator asw = {
    .acronym = "ASW",
    .name = "Add similar widget",
    .kind = OperatorClass::Adding,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add a near twin of {}",
    .declines = declinesTwin,
};

} // namespace guimut::operators
