#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

/// A window class of the project is one site, in its constructors, so that it is mutated whether
/// the application or a test makes the object.
void addClassWindowSite(Unit &unit, const clang::CXXConstructorDecl &constructor);

bool hasClassWindowSite(const clang::CXXRecordDecl &type, Unit &unit);

/// The block that the source gives a constructor, if any.
const clang::CompoundStmt *constructorBody(const clang::CXXConstructorDecl &constructor);

} // namespace guimut
