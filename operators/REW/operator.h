#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rew = {
    .acronym = "REW",
    .name = "Remove existing widget",
    .kind = OperatorClass::Removing,
    .role = Role::Placement,
    .takesItems = true,
    .description = "remove {}",
};

} // namespace guimut::operators
