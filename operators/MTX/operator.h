#pragma once

#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mtx = {
    .acronym = "MTX",
    .name = "Modify text",
    .rank = 530,
    .kind = OperatorClass::Behaviour,
    .harm = Harm::WrongCaption,
    .role = Role::Setting,
    .takesItems = true,
    .description = "give {} a wrong {attribute}",
    .attribute = [](const Site &site) { return site.sets({Attribute::Items}) ? "item" : nullptr; },
    .takes =
        [](const Site &site) {
          using enum Attribute;
          return site.has(trait::text) && !site.has(trait::blank) &&
                 site.sets({Label, PartLabel, Title, ToolTip, StatusTip, HelpText, Placeholder,
                            DialogTitle, Message, Items});
        },
};

} // namespace guimut::operators
