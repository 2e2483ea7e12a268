#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rit = {
    .acronym = "RIT",
    .name = "Remove items",
    .rank = 550,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Setting,
    .takesItems = true,
    .description = "leave out the items of {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.sets({Items}) && !site.has(trait::blank);
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
