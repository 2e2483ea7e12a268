// Gives a listener's site the trait `repeatable` where a second call right after the first is sure
// to change nothing.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/Expr.h"

namespace guimut {

/// `listener` is a functor, a pointer to a function or member, a SLOT(), or an entry of an event
/// table. `receiver` is the class of the object that gets the call, or null. Without `signal`, the
/// arguments are taken to be the toolkit's own.
void markIfRepeatable(Unit &unit, FoundSite &finding, const clang::Expr &listener,
                      const clang::CXXRecordDecl *receiver, const clang::Expr *signal = nullptr);

/// For a slot that Qt finds by its name.
void markIfRepeatable(Unit &unit, FoundSite &finding, llvm::StringRef slot,
                      const clang::CXXRecordDecl *receiver);

} // namespace guimut
