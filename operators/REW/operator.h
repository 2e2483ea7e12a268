#pragma once

#include "Model/Property.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator rew = {
    .acronym = "REW",
    .name = "Remove existing widget",
    .rank = 10,
    .kind = OperatorClass::Removing,
    .harm = Harm::MissingWidget,
    .role = Role::Placement,
    .takesItems = true,
    .description = "remove {}",
    .hidesWidget = true,
    .propertyMadeFalse = property::exists,
};

} // namespace guimut::operators
