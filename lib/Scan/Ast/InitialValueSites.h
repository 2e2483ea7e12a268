// The arguments with which a widget or item is made, as in `new QPushButton(icon, "&Save")`. Each
// is a site whose hook gets the object once it is there.
#pragma once

#include "Scan/Ast/WidgetSites.h"

namespace guimut {

/// Does nothing unless the vocabulary knows the constructor's parameters. The flow must be
/// complete.
void addInitialValues(Unit &unit, const WidgetSites &widgets,
                      const clang::CXXConstructExpr &construction);

/// The same for a method that makes a widget or item, or that finishes its own object.
void addInitialValues(Unit &unit, const WidgetSites &widgets, const clang::CXXMemberCallExpr &call);

} // namespace guimut
