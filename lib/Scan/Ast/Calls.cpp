#include "Scan/Ast/Calls.h"

#include "Scan/Ast/Types.h"

namespace guimut {

using namespace clang;

SmallVector<const Expr *> writtenArguments(ArrayRef<const Expr *> arguments) {
  return SmallVector<const Expr *>(
      arguments.take_until([](const Expr *argument) { return argument->isDefaultArgument(); }));
}

SmallVector<const Expr *> writtenArguments(const CallExpr &call) {
  return writtenArguments({call.getArgs(), call.getNumArgs()});
}

static bool onlyReads(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return false;
  if (callee->isOverloadedOperator())
    return llvm::is_contained({OO_Arrow, OO_Star, OO_Subscript}, callee->getOverloadedOperator());
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  return (method && method->isConst()) || callee->isConstexpr() ||
         (callee->getIdentifier() && isListed(callee->getName(), &Vocabulary::readOnlyFunctions));
}

bool canEvaluateTwice(const Stmt &expression) {
  const auto *call = dyn_cast<CallExpr>(&expression);
  const auto *binary = dyn_cast<BinaryOperator>(&expression);
  const auto *unary = dyn_cast<UnaryOperator>(&expression);
  if (isa<CXXNewExpr, LambdaExpr>(expression) || (call && !onlyReads(*call)) ||
      (binary && binary->isAssignmentOp()) || (unary && unary->isIncrementDecrementOp()))
    return false;
  return llvm::all_of(expression.children(),
                      [](const Stmt *child) { return !child || canEvaluateTwice(*child); });
}

static const FunctionDecl *functionInside(const Stmt *statement) {
  if (const auto *address = dyn_cast_or_null<UnaryOperator>(statement))
    if (const auto *name = dyn_cast<DeclRefExpr>(address->getSubExpr()->IgnoreParens()))
      return dyn_cast<FunctionDecl>(name->getDecl());
  if (statement)
    for (const Stmt *child : statement->children())
      if (const FunctionDecl *found = functionInside(child))
        return found;
  return nullptr;
}

std::optional<std::string> functionName(const Expr &callable) {
  if (firstInside<LambdaExpr>(&callable))
    return "the lambda";
  const FunctionDecl *function = functionInside(&callable);
  return function ? std::optional(function->getNameAsString()) : std::nullopt;
}

std::string callableName(Unit &unit, const Expr &callable) {
  std::optional<std::string> name = functionName(callable);
  return name ? std::move(*name) : unit.label(callable.getSourceRange());
}

SourceRange wholeRange(const Stmt &code) {
  const auto *made = dyn_cast<CXXNewExpr>(&code);
  if (made && made->getEndLoc() == made->getBeginLoc())
    return {made->getBeginLoc(), made->getAllocatedTypeSourceInfo()->getTypeLoc().getEndLoc()};
  for (const Stmt *child : code.children())
    if (child && child->getEndLoc() == code.getEndLoc())
      return {code.getBeginLoc(), wholeRange(*child).getEnd()};
  return code.getSourceRange();
}

SourceRange objectRange(const MemberExpr &member) {
  const Expr *object = member.getBase()->IgnoreImplicit();
  for (const CXXOperatorCallExpr *arrow;
       (arrow = dyn_cast<CXXOperatorCallExpr>(object)) && arrow->getOperator() == OO_Arrow;)
    object = arrow->getArg(0)->IgnoreImplicit();
  return object->getSourceRange();
}

bool isNull(const Expr &expression, ASTContext &ast) {
  return expression.IgnoreParenCasts()->isNullPointerConstant(ast,
                                                              Expr::NPC_ValueDependentIsNotNull);
}

bool addsSeparator(const CallExpr &call) {
  return llvm::any_of(writtenArguments(call), [](const Expr *argument) {
    const auto *constant = dyn_cast<DeclRefExpr>(argument->IgnoreParenImpCasts());
    return constant && isListed(constant->getDecl()->getNameAsString(), &Vocabulary::separators);
  });
}

} // namespace guimut
