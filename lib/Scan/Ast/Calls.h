#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {

/// The arguments that the source spells out.
llvm::SmallVector<const clang::Expr *>
writtenArguments(llvm::ArrayRef<const clang::Expr *> arguments);
llvm::SmallVector<const clang::Expr *> writtenArguments(const clang::CallExpr &call);

/// In a template's instance, Clang ends `new Widget` at the `new`.
clang::SourceRange wholeRange(const clang::Stmt &code);

/// What stands before the `.` or `->`, even where that is an overloaded operator.
clang::SourceRange objectRange(const clang::MemberExpr &member);

/// Whether the expression is a null pointer as written.
bool isNull(const clang::Expr &expression, clang::ASTContext &ast);

/// Whether one of the arguments is a constant that makes the new item a separator.
bool addsSeparator(const clang::CallExpr &call);

/// A short name for the lambda, or the pointer to a function, that the expression holds.
std::optional<std::string> functionName(const clang::Expr &callable);
/// That name, or else the expression's text.
std::string callableName(Unit &unit, const clang::Expr &callable);

/// Whether evaluating the expression once more is harmless and gives the same thing.
bool canEvaluateTwice(const clang::Stmt &expression);

template <typename Node> const Node *firstInside(const clang::Stmt *statement) {
  if (!statement || llvm::isa<Node>(statement))
    return llvm::cast_or_null<Node>(statement);
  for (const clang::Stmt *child : statement->children())
    if (const Node *found = firstInside<Node>(child))
      return found;
  return nullptr;
}

} // namespace guimut
