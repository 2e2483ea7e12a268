#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ric = {
    .acronym = "RIC",
    .name = "Remove icon",
    .rank = 540,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongCaption,
    .role = Role::Setting,
    .takesItems = true,
    .description = "take the icon from {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.sets({Icon}) && !site.has(trait::blank);
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
