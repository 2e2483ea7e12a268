#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator ran = {
    .acronym = "RAN",
    .name = "Remove accessible name",
    .rank = 580,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongCaption,
    .role = Role::Setting,
    .takesItems = true,
    .description = "take the {attribute} from {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.sets({AccessibleName, AccessibleDescription}) && !site.has(trait::blank);
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
