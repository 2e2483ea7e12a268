#pragma once

#include "Declines.h"
#include "Operator.h"

namespace guimut::operators {

inline constexpr Operator mwt = {
    .acronym = "MWT",
    .name = "Modify widget type",
    .rank = 180,
    .kind = OperatorClass::Modifying,
    .harm = Harm::WrongWidget,
    .role = Role::Representative,
    .description = "replace {} with another type of widget",
    .declines = declinesUnseen,
    .waitsUntilExercisedIn = "quick",
    .hidesWidget = true,
    // A text field becomes a button, and anything else a text field.
    .isOpposite =
        [](const Site &site) {
          return site.toolkitClass == "QLineEdit" || site.toolkitClass == "wxTextCtrl" ||
                 (site.toolkitClass.starts_with("Text") && site.toolkitClass != "Text");
        },
    .mainMismatchIsOnItsWidget = true,
};

} // namespace guimut::operators
