// States the facts by which one file can disprove that another's listener is repeatable.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/DeclCXX.h"

namespace guimut {

void noteOverride(Unit &unit, const clang::CXXMethodDecl &method);

/// A pointer gets its first value.
void noteInitialValue(Unit &unit, const clang::ValueDecl &pointer, const clang::Expr &value);

/// `use` names a pointer, to read it or to do anything else.
void notePointerUse(Unit &unit, const clang::ValueDecl &pointer, const clang::Expr &use);

} // namespace guimut
