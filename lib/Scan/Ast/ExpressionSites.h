#pragma once

#include "Scan/Ast/Unit.h"

namespace guimut {

/// Adds the sites of the classic operators in a function's body and initialisers.
void addExpressionSites(Unit &unit, const clang::FunctionDecl &function);

} // namespace guimut
