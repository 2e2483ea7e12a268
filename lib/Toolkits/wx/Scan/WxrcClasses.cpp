// wxrc can write a class for each window of a resource, named as that is, whose constructor loads
// it. A generated header cannot be edited, so the hooks follow each construction in the project.
#include "Toolkits/wx/Scan/ResourceSites.h"

namespace guimut::wx {

using namespace clang;

static bool isWxrcClass(Unit &unit, const CXXRecordDecl &type) {
  return !unit.projectFile(type.getLocation()) &&
         llvm::any_of(type.methods(), [](const CXXMethodDecl *method) {
           return method->getIdentifier() && method->getName() == "InitWidgetsFromXRC";
         });
}

/// The name of wxrc's class that the expression constructs, unless a constructor with a body of the
/// project's lies on the way.
static std::optional<std::string> wxrcClassMadeBy(Unit &unit, const Expr *made) {
  made = made ? made->IgnoreImplicit() : nullptr;
  const CXXConstructorDecl *constructor = nullptr;
  if (const auto *plain = dyn_cast_or_null<CXXConstructExpr>(made))
    constructor = plain->getConstructor();
  else if (const auto *inherited = dyn_cast_or_null<CXXInheritedCtorInitExpr>(made))
    constructor = inherited->getConstructor();
  if (!constructor)
    return std::nullopt;
  if (isWxrcClass(unit, *constructor->getParent()))
    return constructor->getParent()->getNameAsString();
  if (constructor->isImplicit() || constructor->isDefaulted())
    for (const CXXCtorInitializer *initializer : constructor->inits())
      if (std::optional<std::string> name = wxrcClassMadeBy(
              unit, initializer->isBaseInitializer() ? initializer->getInit() : nullptr))
        return name;
  return std::nullopt;
}

static auto hookAfter(SourceLocation token, const std::string &window) {
  return [=](SiteBuilder &builder, const std::string &hook) {
    builder.insertAfter(token, " (void)(" + window + " | " + hook + ");");
  };
}

static void addWxrcBase(Unit &unit, const CXXConstructorDecl &constructor) {
  const auto *body = dyn_cast_or_null<CompoundStmt>(constructor.getBody());
  if (!body || !constructor.doesThisDeclarationHaveABody() || constructor.isImplicit() ||
      constructor.isDefaulted())
    return;
  for (const CXXCtorInitializer *initializer : constructor.inits())
    if (std::optional<std::string> name = wxrcClassMadeBy(
            unit, initializer->isBaseInitializer() ? initializer->getInit() : nullptr))
      addResourceSites(
          unit, {*body, name, constructor.getParent(), hookAfter(body->getLBracLoc(), "this")});
}

void addWxrcMatchers(MatchRules &rules, Unit &unit) {
  using namespace ast_matchers;
  rules.on<CXXConstructorDecl>(
      cxxConstructorDecl(isDefinition()),
      [&](const CXXConstructorDecl &constructor) { addWxrcBase(unit, constructor); });
  rules.on<CXXNewExpr>(cxxNewExpr(unless(isArray())), [&](const CXXNewExpr &made) {
    auto addHook = [&](SiteBuilder &builder, const std::string &hook) {
      chainHook(builder, made, hook);
    };
    if (std::optional<std::string> name = wxrcClassMadeBy(unit, made.getConstructExpr()))
      addResourceSites(unit, {made, name, made.getAllocatedType()->getAsCXXRecordDecl(), addHook});
  });
  rules.on<CompoundStmt>(compoundStmt(), [&](const CompoundStmt &block) {
    for (const Stmt *statement : block.body())
      if (const auto *declarations = dyn_cast<DeclStmt>(statement))
        for (const Decl *declaration : declarations->decls())
          if (const auto *variable = dyn_cast<VarDecl>(declaration);
              variable && variable->hasLocalStorage() && variable->getType()->isRecordType())
            if (std::optional<std::string> name = wxrcClassMadeBy(unit, variable->getInit()))
              addResourceSites(
                  unit, {*statement, name, variable->getType()->getAsCXXRecordDecl(),
                         hookAfter(statement->getEndLoc(), "&" + variable->getNameAsString())});
  });
}

} // namespace guimut::wx
