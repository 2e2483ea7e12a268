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
    .kind = OperatorClass::Adding,
    .role = Role::Representative,
    .takesItems = true,
    .description = "add a twin of {}",
    .declines = declinesTwin,
};

} // namespace guimut::operators
