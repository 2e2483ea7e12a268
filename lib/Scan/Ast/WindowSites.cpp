#include "Scan/Ast/WindowSites.h"

#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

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
  const ClassKind kind = kindOfClass(&type);
  const CompoundStmt *body = constructorBody(constructor);
  const bool mayBeWindow = kind == ClassKind::Widget && unit.scanner->mayBeWindow(type);
  if (!body || constructor.isDelegatingConstructor() || (kind != ClassKind::Window && !mayBeWindow))
    return;
  const std::string name = scopedName(type);
  SiteBuilder builder(unit, DynTypedNode::create(constructor), "window",
                      kind == ClassKind::Window ? Role::Window : 0);
  builder.reportAt(SourceRange(constructor.getBeginLoc(), constructor.getLocation()));
  builder.describeWidget(type.getNameAsString(), &type);
  builder.found.rules = {{fact::isWindow(name), Role::Window, 0},
                         {fact::hasFormWindow(name), 0, Role::Window}};
  builder.insertAfter(body->getLBracLoc(), " " + unit.runtime("Hook") + "(this);");
  builder.finish();
}

} // namespace guimut
