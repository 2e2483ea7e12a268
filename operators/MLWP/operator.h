#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mlwp = {
    .acronym = "MLWP",
    .name = "Move widget to a proper place",
    .kind = OperatorClass::Modifying,
    .testsShould = TestsShould::Tolerate,
    .role = Role::Representative,
    .takesItems = true,
    .description = "swap {} with a sibling",
};

} // namespace guimut::operators
