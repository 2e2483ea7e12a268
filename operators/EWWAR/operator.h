#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwar = {
    .acronym = "EWWAR",
    .name = "Expand window, widgets adjust",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Window,
    .description = "enlarge {}, with its layout following",
};

inline constexpr Operator rwwar = {
    .acronym = "RWWAR",
    .folder = "EWWAR",
    .name = "Reduce window, widgets adjust",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Window,
    .description = "shrink {}, with its layout following",
};

} // namespace guimut::operators
