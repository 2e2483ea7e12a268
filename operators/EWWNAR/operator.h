#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwnar = {
    .acronym = "EWWNAR",
    .name = "Expand window, widgets do not adjust",
    .kind = OperatorClass::Modifying,
    .role = Role::Window,
    .description = "enlarge {} and leave its widgets",
};

inline constexpr Operator rwwnar = {
    .acronym = "RWWNAR",
    .folder = "EWWNAR",
    .name = "Reduce window, widgets do not adjust",
    .kind = OperatorClass::Modifying,
    .role = Role::Window,
    .description = "shrink {} and leave its widgets",
};

} // namespace guimut::operators
