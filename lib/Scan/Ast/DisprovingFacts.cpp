#include "Scan/Ast/DisprovingFacts.h"

#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ParentMapContext.h"

namespace guimut {

using namespace clang;

static void addAncestors(const CXXRecordDecl &type, SmallVectorImpl<const CXXRecordDecl *> &found) {
  for (const CXXBaseSpecifier &base : type.bases())
    if (const CXXRecordDecl *parent = classOf(base.getType());
        parent && !llvm::is_contained(found, parent)) {
      found.push_back(parent);
      addAncestors(*parent, found);
    }
}

void noteOverride(Unit &unit, const CXXMethodDecl &method) {
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(method) || method.isImplicit() ||
      method.isStatic() || !method.isFirstDecl())
    return;
  const std::string name = method.getNameAsString();
  if (isListed(name, &Vocabulary::macroMethods))
    return;
  SmallVector<const CXXRecordDecl *> ancestors;
  addAncestors(*method.getParent(), ancestors);
  if (llvm::all_of(ancestors, [&](const CXXRecordDecl *ancestor) {
        return ancestor->lookup(method.getDeclName()).empty();
      }))
    return;
  for (const CXXRecordDecl *ancestor : ancestors)
    unit.result.facts.insert(fact::isOverridden(scopedName(*ancestor), name));
  if (isListed(name, &Vocabulary::eventHandlers))
    unit.result.facts.insert(fact::hasListener(name));
}

/// A class that is only declared may be a widget's.
static bool mayPointToWidget(const ValueDecl &pointer) {
  const CXXRecordDecl *type = classOf(pointer.getType());
  return !isa<ParmVarDecl>(pointer) && pointer.getType()->isPointerType() &&
         pointer.getType()->getPointeeType()->isRecordType() &&
         (!type || kindOfClass(type) != ClassKind::Other || type->isPolymorphic());
}

static bool isNewOrNull(const Expr &written, ASTContext &ast) {
  const Expr *value = written.IgnoreParenCasts();
  if (const auto *list = dyn_cast<InitListExpr>(value))
    return list->getNumInits() == 0 || isNewOrNull(*list->getInit(0), ast);
  // The field's own initialiser is judged where it is written.
  return isa<CXXNewExpr, CXXDefaultInitExpr, ImplicitValueInitExpr>(value) ||
         value->isNullPointerConstant(ast, Expr::NPC_ValueDependentIsNotNull);
}

void noteInitialValue(Unit &unit, const ValueDecl &pointer, const Expr &value) {
  if (mayPointToWidget(pointer) && !isNewOrNull(value, unit.ast))
    unit.result.facts.insert(fact::isShared(scopedName(pointer)));
}

void notePointerUse(Unit &unit, const ValueDecl &pointer, const Expr &use) {
  if (use.getType().isConstQualified() || !mayPointToWidget(pointer))
    return;
  const DynTypedNode parent = parentOf(DynTypedNode::create(use), unit.ast);
  if (const auto *brackets = parent.get<ParenExpr>())
    return notePointerUse(unit, pointer, *brackets);
  if (const auto *assignment = parent.get<BinaryOperator>();
      assignment && assignment->getOpcode() == BO_Assign)
    return noteInitialValue(unit, pointer, *assignment->getRHS());
  // In braces it has a second parent, the list as written.
  if (llvm::none_of(unit.ast.getParents(use), [](const DynTypedNode &above) {
        return above.get<ImplicitCastExpr>() || above.get<LambdaExpr>();
      }))
    unit.result.facts.insert(fact::isShared(scopedName(pointer)));
}

} // namespace guimut
