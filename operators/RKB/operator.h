#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rkb = {
    .acronym = "RKB",
    .name = "Remove keyboard access",
    .rank = 570,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongCaption,
    .role = Role::Setting,
    .takesItems = true,
    .description = "take the {attribute} from {}",
    .attribute = [](const Site &site) { return site.has(trait::keyInText) ? "mnemonic" : nullptr; },
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.has(trait::keyInText) ||
                 (site.sets({Shortcut, Buddy, DefaultButton, TabOrder}) && !site.has(trait::blank));
        },
    .skipsCall = [](const Site &site) { return !site.has(trait::keyInText); },
};

} // namespace guimut::operators
