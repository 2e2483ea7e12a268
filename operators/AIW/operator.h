#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator aiw = {
    .acronym = "AIW",
    .name = "Add identical widget",
    .rank = 40,
    .kind = OperatorClass::Adding,
    .harm = Harm::ExtraWidget,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add a twin of {}",
    .declines = declinesTwin,
    .makesTwin = true,
    // The added widget may take the original's place in the numbering.
    .affectsOtherPaths = true,
};

} // namespace guimut::operators
