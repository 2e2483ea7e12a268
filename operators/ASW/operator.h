#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator asw = {
    .acronym = "ASW",
    .name = "Add similar widget",
    .rank = 50,
    .kind = OperatorClass::Adding,
    .harm = Harm::ExtraWidget,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add a near twin of {}",
    .declines = declinesTwin,
    .makesTwin = true,
    // The added widget may take the original's place in the numbering.
    .affectsOtherPaths = true,
};

} // namespace guimut::operators
