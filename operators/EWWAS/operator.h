#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ewwas = {
    .acronym = "EWWAS",
    .name = "Expand window, widgets scale",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Window,
    .description = "scale up {} and its widgets",
};

inline constexpr Operator rwwas = {
    .acronym = "RWWAS",
    .folder = "EWWAS",
    .name = "Reduce window, widgets scale",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Window,
    .description = "scale down {} and its widgets",
};

} // namespace guimut::operators
