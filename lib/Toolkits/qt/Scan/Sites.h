#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut::qt {

void addConnect(Unit &unit, const clang::CallExpr &call);

/// Does nothing unless this addAction takes a listener.
void addActionListener(Unit &unit, const clang::CXXMemberCallExpr &call);

/// Does nothing unless this QShortcut's constructor takes a listener.
void addShortcut(Unit &unit, const clang::CXXConstructExpr &construction);
/// The same for std::make_unique and its kin.
void addMadeShortcut(Unit &unit, const clang::CallExpr &maker);

/// A call of connectSlotsByName outside a form.
void addSlotsByName(Unit &unit, const clang::CallExpr &call);

/// Does nothing unless the call hands a SIGNAL() or SLOT() to a function that guimut cannot hook.
void addOtherConnection(Unit &unit, const clang::CallExpr &call);

void addEventFilter(Unit &unit, const clang::CXXMemberCallExpr &call, bool filtersAreRemoved);

/// The sites of a Designer form are reported in the form, and edited where setupUi is called.
void addFormSites(Unit &unit, const clang::CXXMemberCallExpr &setupUi);

} // namespace guimut::qt
