#include "Scan/Ast/WidgetFlow.h"

#include "Scan/Ast/Types.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

namespace guimut {

using namespace clang;

WidgetFlow::Node WidgetFlow::nodeOf(const NamedDecl &holder) {
  if (const auto *parameter = dyn_cast<ParmVarDecl>(&holder))
    if (const auto *function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
        function && parameter->getFunctionScopeIndex() < function->getNumParams())
      return function->getCanonicalDecl()->getParamDecl(parameter->getFunctionScopeIndex());
  return cast<NamedDecl>(holder.getCanonicalDecl());
}

/// The container or smart pointer that a call goes to.
static const Expr *holderCalled(const CallExpr &call) {
  const Expr *object = nullptr;
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(&call))
    object = member->getImplicitObjectArgument();
  else if (isa<CXXOperatorCallExpr>(call) && call.getNumArgs() > 0)
    object = call.getArg(0);
  const CXXRecordDecl *type = object ? classOf(object->IgnoreImpCasts()->getType()) : nullptr;
  const bool isHolder = type && kindOfClass(type) == ClassKind::Other && !type->isLambda() &&
                        (type->getTemplateInstantiationPattern() || type->isInStdNamespace());
  return isHolder ? object : nullptr;
}

/// The argument that a helper such as `named("ok", button)` gives back. Going through the helper
/// would mix up the widgets of all its callers.
static const Expr *returnedArgument(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  const auto *body = callee ? dyn_cast_or_null<CompoundStmt>(callee->getBody()) : nullptr;
  const auto *last = body ? dyn_cast_or_null<ReturnStmt>(body->body_back()) : nullptr;
  const auto *name = last && last->getRetValue()
                         ? dyn_cast<DeclRefExpr>(last->getRetValue()->IgnoreParenImpCasts())
                         : nullptr;
  const auto *parameter = name ? dyn_cast<ParmVarDecl>(name->getDecl()) : nullptr;
  if (!parameter)
    return nullptr;
  const unsigned index = parameter->getFunctionScopeIndex() +
                         (isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee));
  return index < call.getNumArgs() ? call.getArg(index) : nullptr;
}

static SmallVector<const Expr *> forwardedOperands(const Expr &value) {
  if (const auto *choice = dyn_cast<AbstractConditionalOperator>(&value))
    return {choice->getTrueExpr(), choice->getFalseExpr()};
  if (const auto *binary = dyn_cast<BinaryOperator>(&value))
    return {binary->isCommaOp() ? binary->getRHS() : binary->getLHS()};
  if (const auto *unary = dyn_cast<UnaryOperator>(&value))
    return {unary->getSubExpr()};
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&value))
    return {element->getBase()};
  if (const auto *list = dyn_cast<InitListExpr>(&value))
    return {list->inits().begin(), list->inits().end()};
  if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(&value))
    return {list->getSubExpr()};
  if (const auto *construction = dyn_cast<CXXConstructExpr>(&value))
    if (kindOfClass(classOf(value.getType())) == ClassKind::Other)
      return {construction->arg_begin(), construction->arg_end()};
  if (const auto *call = dyn_cast<CallExpr>(&value)) {
    if (const Expr *holder = holderCalled(*call))
      return {holder};
    if (const Expr *argument = returnedArgument(*call))
      return {argument};
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee && callee->getIdentifier() && call->getNumArgs() == 1 &&
        (isListed(callee->getName(), &Vocabulary::forwarders) ||
         isListed(callee->getName(), &Vocabulary::casts)))
      return {call->getArg(0)};
  }
  return {};
}

SmallVector<WidgetFlow::Node> WidgetFlow::origins(const Expr &expression) {
  const Expr *value = &expression;
  for (const Expr *previous = nullptr; value != previous;) {
    previous = value;
    value = value->IgnoreImplicit()->IgnoreParenCasts();
  }
  if (const auto *variable = dyn_cast<DeclRefExpr>(value))
    return {nodeOf(*variable->getDecl())};
  if (const auto *member = dyn_cast<MemberExpr>(value))
    return {nodeOf(*member->getMemberDecl())};
  SmallVector<Node> found = {value};
  const SmallVector<const Expr *> operands = forwardedOperands(*value);
  for (const Expr *operand : operands)
    if (operand)
      llvm::append_range(found, origins(*operand));
  if (const auto *call = dyn_cast<CallExpr>(value);
      call && operands.empty() && call->getDirectCallee())
    found.push_back(nodeOf(*call->getDirectCallee()));
  return found;
}

void WidgetFlow::addFlow(const Expr &value, Node holder) {
  for (const Node origin : origins(value))
    holders[origin].push_back(holder);
}

void WidgetFlow::addAssignment(const Expr &value, const Expr &target) {
  for (const Node holder : origins(target))
    if (isa<const NamedDecl *>(holder))
      addFlow(value, holder);
}

void WidgetFlow::addCall(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return;
  const Expr *holder = holderCalled(call);
  const unsigned first = isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee) ? 1 : 0;
  for (unsigned index = first; index < call.getNumArgs(); ++index) {
    if (holder)
      addAssignment(*call.getArg(index), *holder);
    else if (index - first < callee->getNumParams())
      addFlow(*call.getArg(index), nodeOf(*callee->getParamDecl(index - first)));
  }
}

std::vector<WidgetFlow::Node> WidgetFlow::downstream(ArrayRef<Node> starts) const {
  llvm::SetVector<Node, std::vector<Node>> reached(starts.begin(), starts.end());
  for (size_t next = 0; next < reached.size(); ++next)
    for (const Node holder : holders.lookup(reached[next]))
      reached.insert(holder);
  return reached.takeVector();
}

} // namespace guimut
