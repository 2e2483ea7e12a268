#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rin = {
    .acronym = "RIN",
    .name = "Remove input constraint",
    .rank = 560,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Setting,
    .takesItems = true,
    .description = "take the {attribute} from {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          if (site.sets({Editable}))
            return !site.has(trait::alwaysTrue);
          return !site.has(trait::blank) && site.sets({Validator, Minimum, Maximum, Range, Length,
                                                       InputMask, ReadOnly, EchoMode});
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
