#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut::wx {

/// Bind or Connect.
void addBinding(Unit &unit, const clang::CXXMemberCallExpr &call);

void addEventTable(Unit &unit, const clang::VarDecl &table, const clang::InitListExpr &list);

/// A call of LoadDialog or another of wxXmlResource's loaders. The sites are reported in the
/// resource, and edited at the call.
void addResourceSites(Unit &unit, const clang::CXXMemberCallExpr &load);

} // namespace guimut::wx
