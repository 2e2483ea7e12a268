// Gives a listener's site the trait `repeatable` where a second call right after the first is sure
// to change nothing. A mutant that calls such a listener twice is equivalent to the original.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/Expr.h"

namespace guimut {

/// `listener` is a functor, or a pointer to a function or member. `receiver` is the class of the
/// object that gets the call, or null. With `lendsArguments`, the listener's reference parameters
/// may refer to the project's variables.
void markIfRepeatable(Unit &unit, FoundSite &found, const clang::Expr &listener,
                      const clang::CXXRecordDecl *receiver, bool lendsArguments = false);

using Handlers = llvm::SmallVector<const clang::FunctionDecl *, 1>;

/// The same for a listener that may be any of the handlers. Says whether it is repeatable.
bool markIfAllRepeatable(Unit &unit, FoundSite &found, const Handlers &handlers,
                         const clang::CXXRecordDecl *receiver, bool lendsArguments);

/// Adds all the methods of that name, of the class and of its bases.
void addMethods(const clang::CXXRecordDecl *type, clang::DeclarationName name, Handlers &found);

/// The function that an expression names, through casts and the toolkit's conversions, or null.
const clang::FunctionDecl *namedFunction(const clang::Expr &written, Unit &unit);

} // namespace guimut
