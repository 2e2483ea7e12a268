// Signals and slots, which Qt also takes by name, as in SLOT(save()).
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut::qt {

/// A short name for a signal, a slot or a functor, however it is written.
std::string signalOrSlotName(Unit &unit, const clang::Expr &written);

/// As noteListenerCode and markIfRepeatable, for a listener that may also be a SLOT(). Without
/// `signal`, the arguments are taken to be Qt's own.
void examineListener(Unit &unit, FoundSite &found, const clang::Expr &listener,
                     const clang::CXXRecordDecl *receiver, const clang::Expr *signal = nullptr);

/// The same for a slot's name or signature.
void examineSlot(Unit &unit, FoundSite &found, llvm::StringRef slot,
                 const clang::CXXRecordDecl *receiver, bool lendsArguments = true);

} // namespace guimut::qt
