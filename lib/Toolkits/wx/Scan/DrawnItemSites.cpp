#include "Toolkits/wx/Scan/Sites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"

namespace guimut::wx {

using namespace clang;

static bool isResultUsed(const Expr &value, ASTContext &ast) {
  const DynTypedNode above = parentOf(DynTypedNode::create(value), ast);
  if (const auto *outer = above.get<Expr>())
    return isa<FullExpr, ParenExpr>(outer)
               ? isResultUsed(*outer, ast)
               : !isa<CastExpr>(outer) || !outer->getType()->isVoidType();
  return !above.get<Stmt>() || above.get<ReturnStmt>();
}

static bool hasAnyId(const CXXMemberCallExpr &call, Unit &unit) {
  return llvm::any_of(writtenArguments(call), [&](const Expr *argument) {
    return isListed(unit.text(argument->getSourceRange()), "wxID_ANY -1");
  });
}

/// A project's override adds as the toolkit's method does. Any other method is looked into.
static bool isOrOverridesToolkits(const CXXMethodDecl &method) {
  return isListed(nameInToolkit(method.getParent()),
                  "wxAuiToolBar wxRibbonButtonBar wxRibbonToolBar wxRibbonGallery") ||
         llvm::any_of(method.overridden_methods(),
                      [](const CXXMethodDecl *base) { return isOrOverridesToolkits(*base); });
}

void addDrawnItem(Unit &unit, const CXXMemberCallExpr &call) {
  const CXXMethodDecl &method = *call.getMethodDecl();
  const StringRef type = nameInToolkit(call.getType()->getPointeeCXXRecordDecl());
  if (type.empty() || !method.getIdentifier() || !isOrOverridesToolkits(method) ||
      !isListed(method.getName(), "*Tool *Button AddLabel Append") ||
      !isListed(method.getName(), "Add* Insert* Append") || addsSeparator(call))
    return;
  SiteBuilder builder(unit, call, "drawn item",
                      Role::Creation | Role::Placement | Role::Representative);
  Site &site = builder.found.site;
  site.widget = madeName(call, unit);
  site.widgetClass = site.toolkitClass = type;
  site.subject = Subject::Item;
  if (type == "wxRibbonToolBarToolBase" && isResultUsed(call, unit.ast))
    builder.skip("wx frees a ribbon's tool that is removed, and the program keeps this one");
  if (type == "wxRibbonToolBarToolBase" && hasAnyId(call, unit))
    builder.skip("the item has no id of its own");
  builder.wrap(call.getSourceRange(), unit.runtime("Hook") + "(", ")");
  builder.finish();
}

} // namespace guimut::wx
