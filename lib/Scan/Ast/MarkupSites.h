#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

// The sites of a Designer form or an XRC resource are reported in the XML, and edited in the C++
// that loads it.

void addFormSites(Unit &unit, const clang::CXXMemberCallExpr &setupUi);

/// A call of LoadDialog or another of wxXmlResource's loaders.
void addResourceSites(Unit &unit, const clang::CXXMemberCallExpr &load);

} // namespace guimut
