#include "Scan/Ast/WidgetSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/TwinRecipe.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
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
static SmallVector<const Expr *> widgetArguments(const CallExpr &call) {
  const FunctionDecl &method = *call.getDirectCallee();
  SmallVector<const Expr *> widgets;
  if (!method.isFunctionTemplateSpecialization())
    for (const auto [argument, parameter] : llvm::zip(writtenArguments(call), method.parameters()))
      if (takesWidget(*parameter))
        widgets.push_back(argument);
  return widgets;
}

void WidgetSites::notePlaced(const Expr &widget) {
  for (const WidgetFlow::Node node : WidgetFlow::origins(widget)) {
    placed.insert(node);
    if (const auto *holder = dyn_cast<const NamedDecl *>(node);
        isa_and_nonnull<FieldDecl, FunctionDecl>(holder))
      unit.result.facts.insert(fact::isPlaced(scopedName(*holder)));
  }
}

static void describePlaced(SiteBuilder &builder, const CallExpr &call, const Expr &widget,
                           Unit &unit) {
  const CXXRecordDecl *type = classBehind(widget);
  builder.describeWidget(&widget == &call ? madeName(call, unit) : widgetName(widget, unit), type);
  // The file has only declared the class, as it may for an action or a bar that it never uses.
  const CXXRecordDecl *declared = type ? nullptr : widget.getType()->getPointeeCXXRecordDecl();
  if (!declared)
    return;
  if (kindOfClass(declared) == ClassKind::Item)
    builder.found.site.subject = Subject::Item;
  if (unit.scanner->conventions().hookNeedsDefinedClass)
    builder.skip("its class is only declared here");
  builder.found.site.widgetClass = builder.found.site.toolkitClass = declared->getName();
}

void WidgetSites::place(const CallExpr &call, const Expr &widget, size_t ordinal, unsigned roles) {
  if (isNull(widget, unit.ast))
    return;
  const bool standsForWidget = roles & Role::Representative;
  if (standsForWidget)
    notePlaced(widget);
  SiteBuilder builder(unit, call, "placement" + std::string(ordinal, '+'), roles);
  describePlaced(builder, call, widget, unit);
  const bool needsTwin = standsForWidget && !isInInstance(DynTypedNode::create(call), unit.ast);
  builder.wrap(wholeRange(widget),
               widgetHook(unit, builder, needsTwin ? classBehind(widget) : nullptr) + "(", ")");
  builder.finish();
}

constexpr unsigned placing = Role::Placement | Role::Representative;

/// The members of a list in braces are a site each. Any other list is one site, as a loop is.
void WidgetSites::placeList(const CallExpr &call, const Expr &list) {
  const auto *made =
      dyn_cast<CXXConstructExpr>(list.IgnoreImplicit()->IgnoreParenCasts()->IgnoreImplicit());
  if (made && made->getNumArgs() == 0)
    return;
  if (made && made->isStdInitListInitialization())
    if (const auto *members = firstInside<InitListExpr>(made)) {
      for (const auto [ordinal, member] : llvm::enumerate(members->inits()))
        place(call, *member, ordinal, placing);
      return;
    }
  SiteBuilder builder(unit, call, "placement", placing);
  builder.describeWidget("each item of " + unit.label(list.getSourceRange()), nullptr);
  Site &site = builder.found.site;
  site.subject = Subject::Item;
  if (const auto *type = dyn_cast_or_null<ClassTemplateSpecializationDecl>(classOf(list.getType())))
    site.widgetClass = site.toolkitClass =
        nameInToolkit(type->getTemplateArgs()[0].getAsType()->getPointeeCXXRecordDecl());
  builder.wrap(list.getSourceRange(), unit.runtime("ListHook") + "(", ")");
  builder.finish();
}

/// An item may not know who holds it, so the hook is told.
void WidgetSites::placeHeld(const CallExpr &call, const Expr &item) {
  const auto *callee = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParens());
  if (!callee || isNull(item, unit.ast))
    return;
  SiteBuilder builder(unit, call, "placement", Role::Placement);
  describePlaced(builder, call, item, unit);
  const std::string holder = builder.objectOnceMore(*callee);
  builder.wrap(wholeRange(item), unit.runtime("Hook") + ".in(" + holder + ")(", ")");
  builder.finish();
}

void WidgetSites::addPlacement(const CallExpr &call) {
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
  const PlacingMethods *row = method ? findPlacingMethod(*method, unit) : nullptr;
  if (!row || addsSeparator(call))
    return;
  if (row->takes == PlacingMethods::List)
    return placeList(call, *writtenArguments(call).back());
  if (row->takes == PlacingMethods::Held)
    return placeHeld(call, *writtenArguments(call).back());

  const SmallVector<const Expr *> widgets = widgetArguments(call);
  if (row->takes == PlacingMethods::ResultAlone) {
    if (widgets.empty())
      place(call, call, 0, Role::Creation);
  } else if (row->takes == PlacingMethods::Result || widgets.empty()) {
    if (call.getType()->getPointeeCXXRecordDecl() &&
        (row->takes == PlacingMethods::Result || unit.scanner->conventions().placingMethodsCreate))
      place(call, call, 0, placing | Role::Creation);
  } else if (row->takes == PlacingMethods::Every) {
    for (const auto [ordinal, widget] : llvm::enumerate(widgets))
      place(call, *widget, ordinal, placing);
  } else {
    place(call, *widgets.back(), 0,
          row->takes == PlacingMethods::Fitted ? unsigned(Role::Placement) : placing);
  }
}

} // namespace guimut
