#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwa = {
    .acronym = "MWA",
    .name = "Modify widget appearance",
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "change the look of {}",
};

} // namespace guimut::operators
