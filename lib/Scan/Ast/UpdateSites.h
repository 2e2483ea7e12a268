// Calls of a toolkit's setters, and the texts that go to its standard dialogs. Runtime/Call.h shows
// what is written around them.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

/// Does nothing unless the vocabulary lists what is called.
void addUpdateSite(Unit &unit, const clang::CallExpr &call);

/// The same, for a call or a construction.
void addMessageSites(Unit &unit, const clang::Expr &code, const clang::FunctionDecl &callee,
                     llvm::ArrayRef<const clang::Expr *> arguments);

} // namespace guimut
