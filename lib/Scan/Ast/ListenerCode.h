// Notes which code a listener runs, so that a change to that code can choose the listener's site.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/Expr.h"

namespace guimut {

/// `listener` is a functor or a pointer to a function, however it is bound, cast or stored.
/// `receiver` is the class of the object that gets the call, or null.
void noteListenerCode(Unit &unit, FoundSite &found, const clang::Expr &listener,
                      const clang::CXXRecordDecl *receiver);

/// The same for a method that is called by its name. With no receiver, it may be of any class.
void noteListenerCode(FoundSite &found, llvm::StringRef method,
                      const clang::CXXRecordDecl *receiver);

} // namespace guimut
