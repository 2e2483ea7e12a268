#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator isu = {
    .acronym = "ISU",
    .name = "Invert state update",
    .rank = 520,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Setting,
    .takesItems = true,
    .description = "invert the {attribute} of {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.has(trait::boolean) &&
                 site.sets({Enabled, Visible, Checked, Mode, ReadOnly, Editable});
        },
};

} // namespace guimut::operators
