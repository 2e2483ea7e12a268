#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

void addQtConnect(Unit &unit, const clang::CallExpr &call);

/// Does nothing unless this addAction takes a listener.
void addQtActionListener(Unit &unit, const clang::CXXMemberCallExpr &call);

/// Does nothing unless this QShortcut's constructor takes a listener.
void addQtShortcut(Unit &unit, const clang::CXXNewExpr &made);

void addQtSlotsByName(Unit &unit, const clang::CallExpr &call);

/// Does nothing unless the call hands a SIGNAL() to a function of the project's.
void addQtConnectingHelper(Unit &unit, const clang::CallExpr &call);

void addQtEventFilter(Unit &unit, const clang::CXXMemberCallExpr &call, bool filtersAreRemoved);

/// Bind or Connect.
void addWxBinding(Unit &unit, const clang::CXXMemberCallExpr &call);

void addWxEventTable(Unit &unit, const clang::VarDecl &table, const clang::InitListExpr &entries);

} // namespace guimut
