#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rwhw = {
    .acronym = "RWHW",
    .name = "Reduce window to hide widgets",
    .kind = OperatorClass::Modifying,
    .role = Role::Window,
    .description = "shrink {} until a widget is out of view",
};

} // namespace guimut::operators
