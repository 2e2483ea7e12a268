#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator aal = {
    .acronym = "AAL",
    .name = "Add another listener",
    .kind = OperatorClass::Adding,
    .role = Role::Connection,
    .description = "double the call of {}",
    .declines = [](const Site &site) -> const char * {
      return site.has(trait::filterIsRemoved) ? "removeEventFilter would not end the second call"
                                              : nullptr;
    },
};

} // namespace guimut::operators
