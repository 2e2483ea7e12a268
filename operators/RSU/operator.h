#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rsu = {
    .acronym = "RSU",
    .name = "Remove state update",
    .rank = 510,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongState,
    .role = Role::Setting,
    .takesItems = true,
    .description = "never set the {attribute} of {}",
    .takes =
        [](const Site &site) {
          using enum Attribute;
          // A form that gives what the widget has anyway sets nothing.
          if (site.subject != Subject::Update)
            return site.sets({Enabled, Visible, Checked, Value, Choice, Content}) &&
                   !site.has(trait::blank);
          return site.sets({Enabled, Visible, Checked, Value, Choice, Content, Mode, Label, Title});
        },
    .skipsCall = [](const Site &) { return true; },
};

} // namespace guimut::operators
