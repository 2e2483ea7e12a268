#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut::wx {

/// Bind or Connect.
void addBinding(Unit &unit, const clang::CXXMemberCallExpr &call);

void addEventTable(Unit &unit, const clang::VarDecl &table, const clang::InitListExpr &list);

/// Does nothing unless the call adds an item to an AUI tool bar or a ribbon, which draw their items
/// themselves.
void addDrawnItem(Unit &unit, const clang::CXXMemberCallExpr &call);

/// CreateButtonSizer and its kin, with a site for each button.
void addStandardButtons(Unit &unit, const clang::CXXMemberCallExpr &call);

/// CreateTextSizer.
void addDialogText(Unit &unit, const clang::CXXMemberCallExpr &call);

/// Does nothing unless this wxStaticBoxSizer makes its own box.
void addSizerBox(Unit &unit, const clang::CXXNewExpr &made);

} // namespace guimut::wx
