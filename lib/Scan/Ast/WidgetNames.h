// What messages call a widget. The program's own word is best, as `ui->save` is. An expression that
// only says how to get at the widget, as `*it` does, is put into words: "an element of buttons".
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

/// For an expression that gives a widget, an item or the sender of an event.
std::string widgetName(const clang::Expr &widget, Unit &unit);

/// For what stands before the `.` or `->`.
std::string objectName(const clang::MemberExpr &member, Unit &unit);

/// For the widget that is put into a variable or member, which may be a container or an iterator.
/// Empty if that tells nothing.
std::string heldName(const clang::NamedDecl &holder, Unit &unit);

/// For what a call makes: its text, as in `addAction(tr("Open"))`, or else its id or its class.
std::string madeName(const clang::CallExpr &call, Unit &unit);

} // namespace guimut
