#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwl = {
    .acronym = "MWL",
    .name = "Modify widget library",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Representative,
    .description = "draw {} with another implementation",
};

} // namespace guimut::operators
