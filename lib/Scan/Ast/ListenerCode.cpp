#include "Scan/Ast/ListenerCode.h"

#include "Scan/Ast/Repeatable.h"
#include "Scan/Ast/Types.h"

#include "clang/AST/ExprCXX.h"

namespace guimut {
namespace {

using namespace clang;

class ListenerCodeFinder {
public:
  ListenerCodeFinder(Unit &unit, FoundSite &found, const CXXRecordDecl *receiver)
      : unit(unit), found(found), receiver(receiver) {}

  void follow(const Stmt *code) {
    if (!code || !seen.insert(code).second)
      return;
    if (const auto *lambda = dyn_cast<LambdaExpr>(code))
      return addBody(*lambda->getCallOperator());
    if (const auto *value = dyn_cast<Expr>(code))
      addFunctor(value->getType()->getAsCXXRecordDecl());
    const ValueDecl *named = isa<DeclRefExpr>(code)  ? cast<DeclRefExpr>(code)->getDecl()
                             : isa<MemberExpr>(code) ? cast<MemberExpr>(code)->getMemberDecl()
                                                     : nullptr;
    if (const auto *function = dyn_cast_or_null<FunctionDecl>(named))
      addFunction(*function);
    if (const auto *variable = dyn_cast_or_null<VarDecl>(named);
        variable && !classOf(variable->getType()->getPointeeType()))
      follow(variable->getAnyInitializer());
    for (const Stmt *child : code->children())
      follow(child);
  }

private:
  void addFunctor(const CXXRecordDecl *type) {
    if (!type || !type->hasDefinition() || !unit.projectFile(type->getLocation()))
      return;
    if (type->isLambda())
      return addBody(*type->getLambdaCallOperator());
    Handlers calls;
    addMethods(type->getDefinition(), unit.ast.DeclarationNames.getCXXOperatorName(OO_Call), calls);
    for (const FunctionDecl *call : calls)
      addBody(call->getDefinition() ? *call->getDefinition() : *call);
    // An outline names `operator()` so.
    if (!calls.empty())
      found.handlers.insert({type->getNameAsString(), "operator"});
  }

  /// What a body of one statement calls is the real handler.
  void addBody(const FunctionDecl &function) {
    if (!unit.projectFile(function.getLocation()))
      return;
    found.site.context.push_back(unit.locate(function.getSourceRange()));
    if (const auto *body = dyn_cast_or_null<CompoundStmt>(function.getBody());
        body && body->size() == 1)
      follow(body);
  }

  void addFunction(const FunctionDecl &function) {
    const auto *method = dyn_cast<CXXMethodDecl>(&function);
    if (!function.getIdentifier() ||
        !(unit.projectFile(function.getLocation()) || (method && method->isVirtual())))
      return;
    const CXXRecordDecl *owner = method ? method->getParent() : nullptr;
    if (owner && receiver && receiver->hasDefinition() && receiver->isDerivedFrom(owner))
      owner = receiver;
    found.handlers.insert({owner ? owner->getNameAsString() : "", function.getNameAsString()});
  }

  Unit &unit;
  FoundSite &found;
  const CXXRecordDecl *receiver;
  llvm::SmallPtrSet<const Stmt *, 16> seen;
};

} // namespace

void noteListenerCode(Unit &unit, FoundSite &found, const Expr &listener,
                      const CXXRecordDecl *receiver) {
  ListenerCodeFinder(unit, found, receiver).follow(&listener);
}

void noteListenerCode(FoundSite &found, StringRef method, const CXXRecordDecl *receiver) {
  found.handlers.insert({receiver ? receiver->getNameAsString() : "", method.str()});
}

} // namespace guimut
