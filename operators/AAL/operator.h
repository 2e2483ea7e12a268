#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator aal = {
    .acronym = "AAL",
    .name = "Add another listener",
    .rank = 70,
    .kind = OperatorClass::Adding,
    .harm = Harm::RepeatedListener,
    .role = Role::Connection,
    .description = "double the call of {}",
    .declines = [](const Site &site) -> const char * {
      if (site.has(trait::isDisconnected))
        return "disconnect would not end the second call";
      return site.has(trait::filterIsRemoved) ? "removeEventFilter would not end the second call"
                                              : nullptr;
    },
    .canBeEquivalent = [](const Site &site) { return site.has(trait::repeatable); },
    .waitsUntilExercisedIn = "qt quick wx",
};

} // namespace guimut::operators
