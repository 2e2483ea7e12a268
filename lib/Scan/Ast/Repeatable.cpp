#include "Scan/Ast/Repeatable.h"

#include "Scan/Ast/HandlerWalk.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

#include "clang/AST/DeclTemplate.h"

namespace guimut {

using namespace clang;

const FunctionDecl *namedFunction(const Expr &written, Unit &unit) {
  const Expr *expression = written.IgnoreParenCasts();
  if (const auto *address = dyn_cast<UnaryOperator>(expression);
      address && address->getOpcode() == UO_AddrOf)
    expression = address->getSubExpr()->IgnoreParens();
  if (const auto *name = dyn_cast<DeclRefExpr>(expression))
    return dyn_cast<FunctionDecl>(name->getDecl());
  if (const auto *call = dyn_cast<CallExpr>(expression))
    if (const FunctionDecl *callee = call->getDirectCallee();
        callee && call->getNumArgs() > 0 && !unit.projectFile(callee->getLocation()) &&
        unit.scanner->convertsListener(*callee))
      return namedFunction(*call->getArg(call->getNumArgs() - 1), unit);
  return nullptr;
}

void addMethods(const CXXRecordDecl *type, DeclarationName name, Handlers &found) {
  if (!type)
    return;
  for (const NamedDecl *member : type->lookup(name))
    if (const auto *generic = dyn_cast<FunctionTemplateDecl>(member))
      llvm::append_range(found, generic->specializations());
    else if (const auto *method = dyn_cast<CXXMethodDecl>(member))
      found.push_back(method);
  for (const CXXBaseSpecifier &base : type->bases())
    addMethods(classOf(base.getType()), name, found);
}

bool markIfAllRepeatable(Unit &unit, FoundSite &found, const Handlers &handlers,
                         const CXXRecordDecl *receiver, bool lendsArguments) {
  std::set<std::string> disprovedBy;
  for (const FunctionDecl *handler : handlers) {
    HandlerWalk walk(unit);
    walk.callHandler(*handler, receiver, lendsArguments);
    std::optional<std::set<std::string>> own = walk.disprovedBy();
    if (!own)
      return false;
    disprovedBy.merge(*own);
  }
  if (handlers.empty())
    return false;
  found.site.traits.emplace_back(trait::repeatable);
  found.disprovedBy.assign(disprovedBy.begin(), disprovedBy.end());
  return true;
}

void markIfRepeatable(Unit &unit, FoundSite &found, const Expr &listener,
                      const CXXRecordDecl *receiver, bool lendsArguments) {
  if (listener.isInstantiationDependent())
    return;
  Handlers handlers;
  if (const CXXRecordDecl *functor = listener.getType()->getAsCXXRecordDecl()) {
    addMethods(functor->getDefinition(), unit.ast.DeclarationNames.getCXXOperatorName(OO_Call),
               handlers);
    receiver = functor->getDefinition();
  } else if (const FunctionDecl *function = namedFunction(listener, unit)) {
    handlers.push_back(function);
  }
  markIfAllRepeatable(unit, found, handlers, receiver, lendsArguments);
}

} // namespace guimut
