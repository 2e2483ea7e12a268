#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mws = {
    .acronym = "MWS",
    .name = "Modify widget size",
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "change the size of {}",
};

} // namespace guimut::operators
