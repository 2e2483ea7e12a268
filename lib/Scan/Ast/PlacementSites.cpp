#include "Scan/Ast/WidgetSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/TwinRecipe.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

namespace guimut {

using namespace clang;

static const PlacingMethods *findPlacingMethod(const CXXMethodDecl &method, Unit &unit) {
  if (!method.getIdentifier())
    return nullptr;
  if (!isToolkitClass(*method.getParent(), unit)) {
    // A project's own override places as the toolkit's method does; any other method is looked
    // into.
    for (const CXXMethodDecl *overridden : method.overridden_methods())
      if (const PlacingMethods *row = findPlacingMethod(*overridden, unit))
        return row;
    return nullptr;
  }
  for (const Vocabulary *words : vocabularies())
    for (const PlacingMethods &row : words->placingMethods)
      if (isListed(method.getName(), row.methods) && derivesFrom(method.getParent(), row.owner))
        return &row;
  return nullptr;
}

/// By the parameter's type: the receiver in `addAction(text, this, slot)` is not what is placed.
static bool takesWidget(const CXXMethodDecl &method, unsigned index) {
  if (method.isFunctionTemplateSpecialization() || index >= method.getNumParams())
    return false;
  const QualType type = method.getParamDecl(index)->getType();
  const CXXRecordDecl *declared = type->isPointerType() ? type->getPointeeCXXRecordDecl() : nullptr;

  return declared &&
         (declared->hasDefinition() ? kindOfClass(declared->getDefinition())
                                    : kindOfClassNamed(declared->getName())) != ClassKind::Other;
}

static bool isSeparator(const CXXMemberCallExpr &call) {
  return llvm::any_of(writtenArguments(call), [](const Expr *argument) {
    const auto *constant = dyn_cast<DeclRefExpr>(argument->IgnoreParenImpCasts());
    return constant && isListed(constant->getDecl()->getNameAsString(), &Vocabulary::separators);
  });
}

/// `input = new Field(...)` is called `input`, and so is `input.release()`.
static SourceRange namingRange(const Expr &widget) {
  const Expr *bare = widget.IgnoreParenImpCasts();
  if (const auto *assignment = dyn_cast<BinaryOperator>(bare);
      assignment && assignment->getOpcode() == BO_Assign)
    return assignment->getLHS()->getSourceRange();
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(bare))
    if (const auto *callee = dyn_cast<MemberExpr>(call->getCallee());
        callee && !callee->isImplicitAccess() && !callee->isArrow() &&
        isListed(callee->getMemberDecl()->getNameAsString(), &Vocabulary::pointerMethods))
      return objectRange(*callee);
  return wholeRange(widget);
}

void WidgetSites::place(const CXXMemberCallExpr &call, const Expr &widget, std::string kind,
                        unsigned roles) {
  for (const WidgetFlow::Node node : WidgetFlow::origins(widget)) {
    placed.insert(node);
    if (const auto *holder = dyn_cast<const NamedDecl *>(node);
        isa_and_nonnull<FieldDecl, FunctionDecl>(holder))
      unit.result.facts.insert(fact::isPlaced(scopedName(*holder)));
  }
  const CXXRecordDecl *type = classBehind(widget);
  SiteBuilder builder(unit, call, std::move(kind), roles);
  builder.describeWidget(&widget == &call ? madeName(call, unit) : unit.label(namingRange(widget)),
                         type);
  if (!type) {
    // The file has only declared the class, as it may for an action or a bar that it never uses.
    const CXXRecordDecl *declared = widget.getType()->getPointeeCXXRecordDecl();
    if (declared && kindOfClassNamed(declared->getName()) == ClassKind::Item)
      builder.found.site.subject = Subject::Item;
    if (declared && unit.scanner->conventions().hookNeedsDefinedClass)
      builder.skip("its class is only declared here");
    if (declared)
      builder.found.site.widgetClass = builder.found.site.toolkitClass = declared->getName();
  }
  const bool typeMayVary = isInInstance(DynTypedNode::create(call), unit.ast);
  builder.wrap(wholeRange(widget), widgetHook(unit, builder, typeMayVary ? nullptr : type) + "(",
               ")");
  builder.finish();
}

void WidgetSites::addPlacement(const CXXMemberCallExpr &call) {
  const CXXMethodDecl &method = *call.getMethodDecl();
  const PlacingMethods *row = findPlacingMethod(method, unit);
  if (!row || isSeparator(call))
    return;
  constexpr unsigned placing = Role::Placement | Role::Representative;
  if (row->takes == PlacingMethods::List) {
    SiteBuilder builder(unit, call, "placement", placing);
    builder.skip("places a list of actions");
    builder.finish();
    return;
  }

  SmallVector<const Expr *> widgets;
  for (auto [index, argument] : llvm::enumerate(writtenArguments(call)))
    if (takesWidget(method, index))
      widgets.push_back(argument);
  if (row->takes == PlacingMethods::ResultAlone) {
    place(call, call, "placement", Role::Creation);
  } else if (row->takes == PlacingMethods::Result || widgets.empty()) {
    const CXXRecordDecl *result = call.getType()->getPointeeCXXRecordDecl();
    if (result &&
        (row->takes == PlacingMethods::Result || unit.scanner->conventions().placingMethodsCreate))
      place(call, call, "placement", placing | Role::Creation);
  } else {
    if (row->takes == PlacingMethods::Last)
      widgets = {widgets.back()};
    for (auto [index, widget] : llvm::enumerate(widgets))
      if (!widget->IgnoreParenCasts()->isNullPointerConstant(unit.ast,
                                                             Expr::NPC_ValueDependentIsNotNull))
        place(call, *widget, "placement" + std::string(index, '+'), placing);
  }
}

} // namespace guimut
