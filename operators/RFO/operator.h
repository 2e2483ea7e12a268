#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rfo = {
    .acronym = "RFO",
    .name = "Remove focus update",
    .rank = 600,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Setting,
    .takesItems = true,
    .description = "never set the focus of {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.sets({Focus});
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
