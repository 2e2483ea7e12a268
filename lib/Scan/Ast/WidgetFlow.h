#pragma once

#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/PointerUnion.h"

namespace guimut {

/// Follows widgets from where they are made, through variables, members, containers, parameters and
/// results, regardless of the order of statements. It only decides which site stands for a widget.
class WidgetFlow {
public:
  /// A declaration that holds widgets, or an expression that makes one.
  using Node = llvm::PointerUnion<const clang::NamedDecl *, const clang::Expr *>;

  static Node nodeOf(const clang::NamedDecl &holder);

  /// Where the value of an expression may come from.
  static llvm::SmallVector<Node> origins(const clang::Expr &expression);

  void addFlow(const clang::Expr &value, Node holder);
  void addAssignment(const clang::Expr &value, const clang::Expr &target);
  /// Arguments flow into parameters, and into the container or smart pointer that is called.
  void addCall(const clang::CallExpr &call);

  /// The starts and all that their widgets flow into, the nearest first.
  std::vector<Node> downstream(llvm::ArrayRef<Node> starts) const;

private:
  llvm::DenseMap<Node, llvm::SmallVector<Node, 1>> holders;
};

} // namespace guimut
