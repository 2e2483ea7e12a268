#include "Scan/Ast/WidgetSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/TwinRecipe.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
#include "Scan/Ast/WindowSites.h"
#include "Scan/ToolkitScanner.h"

#include "clang/AST/StmtCXX.h"

namespace guimut {

using namespace clang;

bool isInInstance(const DynTypedNode &node, ASTContext &ast) {
  for (DynTypedNode above = node; !above.getNodeKind().isNone(); above = parentOf(above, ast)) {
    const auto *function = above.get<FunctionDecl>();
    const auto *type = above.get<CXXRecordDecl>();
    if ((function && function->isTemplateInstantiation()) ||
        (type && type->getTemplateInstantiationPattern()))
      return true;
  }
  return false;
}

void hookAfterDeclaration(SiteBuilder &builder, const VarDecl &variable, const std::string &hook,
                          Unit &unit) {
  const DynTypedNode statement = parentOf(DynTypedNode::create(variable), unit.ast);
  DynTypedNode block = parentOf(statement, unit.ast);
  while (block.get<SwitchCase>() || block.get<LabelStmt>())
    block = parentOf(block, unit.ast);
  if (statement.get<DeclStmt>() && block.get<CompoundStmt>())
    builder.insertAfter(statement.getSourceRange().getEnd(),
                        " " + hook + "(&" + variable.getNameAsString() + ");");
  else
    builder.skip("no statement can follow its declaration");
}

void hookInConstructor(SiteBuilder &builder, const CXXConstructorDecl &constructor,
                       const FieldDecl *member, const std::string &hook) {
  if (const CompoundStmt *body = constructorBody(constructor))
    builder.insertAfter(body->getLBracLoc(),
                        " " + hook + (member ? "(&this->" + member->getNameAsString() : "(this") +
                            ");");
  else
    builder.skip("its class has no constructor body to edit");
}

void hookBeforeCall(SiteBuilder &builder, const CXXMemberCallExpr &call, const std::string &hook) {
  builder.wrap(call.getSourceRange(),
               "(static_cast<void>(" + hook + "(" +
                   builder.objectOnceMore(*cast<MemberExpr>(call.getCallee()->IgnoreParens())) +
                   ")), ",
               ")");
}

static SmallVector<const Expr *> constructorArguments(const Expr *initialiser) {
  if (const auto *member = dyn_cast_or_null<CXXDefaultInitExpr>(initialiser))
    initialiser = member->getExpr();
  const auto *construction =
      initialiser ? dyn_cast<CXXConstructExpr>(
                        initialiser->IgnoreImplicit()->IgnoreCasts()->IgnoreImplicit())
                  : nullptr;
  if (!construction)
    return {};
  return writtenArguments({construction->getArgs(), construction->getNumArgs()});
}

WidgetSites::Creation *WidgetSites::addCreation(const DynTypedNode &node, const CXXRecordDecl *type,
                                                ArrayRef<const Expr *> arguments) {
  const ClassKind kind = kindOfClass(type);
  if (kind == ClassKind::Other)
    return nullptr;
  const WidgetConventions conventions = unit.scanner->conventions();
  if ((kind == ClassKind::Item && !conventions.itemsExistUnplaced) ||
      (kind == ClassKind::Widget && conventions.createsInTwoSteps && arguments.empty()))
    return nullptr;
  const bool hasParent = llvm::any_of(arguments, [](const Expr *argument) {
    return kindOfClass(classBehind(*argument)) != ClassKind::Other;
  });
  return &creations.emplace_back(
      Creation{SiteBuilder(unit, node, "creation", 0), type, {}, hasParent, {}});
}

void WidgetSites::addMade(const Expr &expression, const CXXRecordDecl *type,
                          ArrayRef<const Expr *> arguments) {
  Creation *creation = addCreation(DynTypedNode::create(expression), type, arguments);
  if (!creation)
    return;
  creation->nodes = {&expression};
  creation->edit = [&expression](SiteBuilder &builder, const std::string &hook) {
    builder.wrap(wholeRange(expression), hook + "(", ")");
  };
}

void WidgetSites::addNew(const CXXNewExpr &creation) {
  if (!creation.isArray() && !creation.getAllocatedType()->isPointerType())
    addMade(creation, classOf(creation.getAllocatedType()),
            constructorArguments(creation.getInitializer()));
}

void WidgetSites::addMaker(const CallExpr &creation) {
  addMade(creation, classBehind(creation), writtenArguments(creation));
}

void WidgetSites::addVariable(const VarDecl &variable) {
  const DynTypedNode node = DynTypedNode::create(variable);
  Creation *creation =
      addCreation(node, classOf(variable.getType()), constructorArguments(variable.getInit()));
  if (!creation)
    return;
  creation->nodes = {WidgetFlow::nodeOf(variable)};
  creation->edit = [this, &variable](SiteBuilder &builder, const std::string &hook) {
    hookAfterDeclaration(builder, variable, hook, unit);
  };
}

void WidgetSites::addMembers(const CXXConstructorDecl &constructor) {
  for (const CXXCtorInitializer *initialiser : constructor.inits()) {
    const FieldDecl *field = initialiser->getMember();
    if (!field || !field->getType()->isRecordType())
      continue;
    Creation *creation = addCreation(DynTypedNode::create(constructor), classOf(field->getType()),
                                     constructorArguments(initialiser->getInit()));
    if (!creation)
      continue;
    creation->nodes = {WidgetFlow::nodeOf(*field)};
    creation->builder.reportAt(initialiser->isWritten() ? initialiser->getSourceRange()
                                                        : field->getSourceRange());
    creation->edit = [field, &constructor](SiteBuilder &builder, const std::string &hook) {
      hookInConstructor(builder, constructor, field, hook);
    };
  }
}

void WidgetSites::addCreate(const CXXMemberCallExpr &call) {
  const Expr *object = call.getImplicitObjectArgument();
  const auto *callee = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParens());
  // A class that creates itself is a site where its object is made.
  if (!callee || isa<CXXThisExpr>(object->IgnoreParenImpCasts()) ||
      kindOfClass(classBehind(*object)) != ClassKind::Widget)
    return;
  Creation *creation =
      addCreation(DynTypedNode::create(call), classBehind(*object), writtenArguments(call));
  if (!creation)
    return;
  creation->nodes = WidgetFlow::origins(*object);
  creation->edit = [callee](SiteBuilder &builder, const std::string &hook) {
    builder.wrap(objectRange(*callee), hook + (callee->isArrow() ? "(" : ".object("), ")");
  };
}

void WidgetSites::addShowing(const CXXMemberCallExpr &call) {
  for (const WidgetFlow::Node node : WidgetFlow::origins(*call.getImplicitObjectArgument()))
    shown.insert(node);
}

/// A creation is called after the first variable or member that takes its widget.
static std::string creationName(ArrayRef<WidgetFlow::Node> holders, Unit &unit,
                                bool mayBeCode = true) {
  for (const WidgetFlow::Node node : holders.take_front(2))
    if (const auto *holder = dyn_cast<const NamedDecl *>(node);
        holder && !isa<ParmVarDecl, FunctionDecl>(holder))
      if (std::string name = heldName(*holder, unit); !name.empty())
        return name;
  if (!mayBeCode)
    return "";
  const auto *expression = dyn_cast<const Expr *>(holders.front());
  return expression ? unit.label(wholeRange(*expression))
                    : cast<const NamedDecl *>(holders.front())->getNameAsString();
}

std::string WidgetSites::nameOf(WidgetFlow::Node creation, bool mayBeCode) const {
  return creationName(flow.downstream(creation), unit, mayBeCode);
}

void WidgetSites::finishCreation(Creation &creation) {
  SiteBuilder &builder = creation.builder;
  FoundSite &found = builder.found;
  const std::vector<WidgetFlow::Node> holders = flow.downstream(creation.nodes);
  auto reaches = [&](const llvm::DenseSet<WidgetFlow::Node> &nodes) {
    return llvm::any_of(holders, [&](WidgetFlow::Node node) { return nodes.contains(node); });
  };
  const ClassKind kind = kindOfClass(creation.type);
  const bool isPlaced = reaches(placed);
  const bool standsAlone = !isPlaced && !creation.hasParent && kind == ClassKind::Widget;
  const std::string windowFact = fact::isWindow(scopedName(*creation.type));
  builder.describeWidget(creationName(holders, unit), creation.type);

  if (kind == ClassKind::StandardDialog || kind == ClassKind::Popup) {
    found.site.roles = Role::Window;
    builder.skip(reason::standardDialog);
  } else if ((kind == ClassKind::Window && !isPlaced) || (standsAlone && reaches(shown))) {
    if (hasClassWindowSite(*creation.type, unit)) {
      unit.result.facts.insert(windowFact);
      return;
    }
    found.site.roles = Role::Window;
  } else {
    found.site.roles =
        Role::Creation | (isPlaced || kind == ClassKind::Item ? 0 : Role::Representative);
    for (const WidgetFlow::Node node : holders)
      if (const auto *holder = dyn_cast<const NamedDecl *>(node);
          isa_and_nonnull<FieldDecl, FunctionDecl>(holder))
        found.rules.push_back({fact::isPlaced(scopedName(*holder)), 0, Role::Representative});
    if (standsAlone && isa<const NamedDecl *>(creation.nodes.front()) &&
        isa<VarDecl>(cast<const NamedDecl *>(creation.nodes.front())))
      found.rules.push_back({windowFact, 0, Role::Creation | Role::Representative});
  }

  const auto *made = dyn_cast<const Expr *>(creation.nodes.front());
  const bool typeMayVary = made && isInInstance(DynTypedNode::create(*made), unit.ast);
  const bool needsTwin = (found.site.roles & Role::Representative) && !typeMayVary;
  creation.edit(builder, widgetHook(unit, builder, needsTwin ? creation.type : nullptr));
  builder.finish();
}

void WidgetSites::finish() {
  for (Creation &creation : creations)
    finishCreation(creation);
}

} // namespace guimut
