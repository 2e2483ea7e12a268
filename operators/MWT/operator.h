#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwt = {
    .acronym = "MWT",
    .name = "Modify widget type",
    .kind = OperatorClass::Modifying,
    .role = Role::Representative,
    .description = "replace {} with another type of widget",
};

} // namespace guimut::operators
