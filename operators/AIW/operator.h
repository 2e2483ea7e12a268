#pragma once

#include "Operator.h"

namespace guimut::operators {

inline const char *declinesTwin(const Site &site) {
  return site.has(trait::noTwinConstructor) ? "its class has no constructor that can be repeated"
                                            : nullptr;
}

inline constexpr Operator aiw = {
    .acronym = "AIW",
    .name = "Add identical widget",
    .rank = 40,
    .kind = OperatorClass::Adding,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add a twin of {}",
    .declines = declinesTwin,
    // The added widget may take the original's place in the numbering.
    .affectsOtherPaths = true,
};

} // namespace guimut::operators
