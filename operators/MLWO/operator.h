#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwo = {
    .acronym = "MLWO",
    .name = "Move widget over another",
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "move {} over a sibling",
};

} // namespace guimut::operators
