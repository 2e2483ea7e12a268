#include "Scan/Ast/WindowSites.h"

#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"

#include "clang/AST/StmtCXX.h"

namespace guimut {

using namespace clang;

const CompoundStmt *constructorBody(const CXXConstructorDecl &constructor) {
  if (constructor.isImplicit() || constructor.isDefaulted())
    return nullptr;
  const auto *guarded = dyn_cast_or_null<CXXTryStmt>(constructor.getBody());
  return guarded ? guarded->getTryBlock() : dyn_cast_or_null<CompoundStmt>(constructor.getBody());
}

bool hasClassWindowSite(const CXXRecordDecl &type, Unit &unit) {
  return unit.projectFile(type.getLocation()) &&
         llvm::any_of(type.ctors(), [](const CXXConstructorDecl *constructor) {
           return constructor->isUserProvided() && !constructor->isImplicit();
         });
}

void addClassWindowSite(Unit &unit, const CXXConstructorDecl &constructor) {
  const CXXRecordDecl &type = *constructor.getParent();
  const Nature nature = natureOf(&type);
  const CompoundStmt *body = constructorBody(constructor);
  const bool mayBeWindow =
      nature == Nature::Widget && unit.toolkit != Toolkit::Wx && !derivesFrom(&type, "QDockWidget");
  if (!body || constructor.isDelegatingConstructor() || (nature != Nature::Window && !mayBeWindow))
    return;
  const std::string name = scopedName(type);
  SiteBuilder builder(unit, DynTypedNode::create(constructor), "window",
                      nature == Nature::Window ? Role::Window : 0);
  builder.reportAt(SourceRange(constructor.getBeginLoc(), constructor.getLocation()));
  builder.describeWidget(type.getNameAsString(), &type);
  builder.finding.rules = {{fact::isWindow(name), Role::Window, 0},
                           {fact::hasFormWindow(name), 0, Role::Window}};
  builder.insertAfter(body->getLBracLoc(), " " + unit.runtime("Hook") + "(this);");
  builder.finish();
}

void addWindowEvidence(Unit &unit, const CXXMemberCallExpr &call) {
  const Expr *object = call.getImplicitObjectArgument();
  const CXXRecordDecl *type = classBehind(*object);
  if (natureOf(type) != Nature::Widget || isToolkitClass(*type, unit))
    return;
  // Controls resize themselves too, so that counts only for a bare QWidget's own constructor.
  if (call.getMethodDecl()->getName() == "resize") {
    const CXXRecordDecl *base = toolkitBase(*type, unit);
    const DynTypedNode block = parentOf(DynTypedNode::create(call), unit.ast);
    const bool inConstructor =
        parentOf(block, unit.ast).get<CXXConstructorDecl>() ||
        parentOf(parentOf(block, unit.ast), unit.ast).get<CXXConstructorDecl>();
    if (!isa<CXXThisExpr>(object->IgnoreParenImpCasts()) || !base || base->getName() != "QWidget" ||
        !inConstructor)
      return;
  }
  unit.findings.facts.insert(fact::isWindow(scopedName(*type)));
}

} // namespace guimut
