#include "Toolkits/wx/Scan/Scanner.h"

#include "Scan/Ast/MatchRules.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetSites.h"
#include "Toolkits/wx/Scan/ResourceSites.h"
#include "Toolkits/wx/Scan/Sites.h"

namespace guimut::wx {

using namespace clang;
using namespace clang::ast_matchers;

const ToolkitScanner &scanner() {
  static const Scanner instance;
  return instance;
}

/// Some of wx's classes are in libraries that the runtime cannot count on, so all need a recipe.
WidgetConventions Scanner::conventions() const {
  return {.createsInTwoSteps = true,
          .hookNeedsDefinedClass = true,
          .needsParent = true,
          .hasShortcutsInLabels = true};
}

const MarkupFormat *Scanner::markupFormat() const {
  static constexpr MarkupFormat xrc = {
      .extension = ".xrc",
      .whyUnused = "no scanned source loads from this resource by a literal name",
      .loaderHeader = "wx/xrc/xmlres.h",
  };
  return &xrc;
}

std::optional<ToolkitUse> Scanner::findUse(ASTContext &ast, Preprocessor &) const {
  const CXXRecordDecl *root = findToolkitClass(ast, "wxEvtHandler");
  return root ? std::optional(ToolkitUse{Toolkit::Wx, root}) : std::nullopt;
}

void Scanner::addMatchers(MatchRules &rules, Unit &unit, WidgetSites &widgets) const {
  rules.onMethod(hasName("Create"),
                 [&](const CXXMemberCallExpr &call) { widgets.addCreate(call); });
  rules.onMethod(isToolkitMethod("wxEvtHandler", "Bind Connect"),
                 [&](const CXXMemberCallExpr &call) { addBinding(unit, call); });
  rules.onNodes(varDecl(hasName("sm_eventTableEntries"),
                        hasDeclContext(cxxRecordDecl(isBelowToolkitClass("wxEvtHandler"))),
                        hasInitializer(ignoringImplicit(initListExpr().bind("entries"))))
                    .bind("table"),
                [&](const BoundNodes &nodes) {
                  addEventTable(unit, *nodes.getNodeAs<VarDecl>("table"),
                                *nodes.getNodeAs<InitListExpr>("entries"));
                });
  rules.onMethod(isToolkitMethod("wxXmlResource",
                                 "LoadDialog LoadFrame LoadPanel LoadMenu LoadMenuBar "
                                 "LoadToolBar LoadObject LoadObjectRecursively"),
                 [&](const CXXMemberCallExpr &call) { addLoaderCall(unit, call); });
  addWxrcMatchers(rules, unit);
  rules.onMethod(ofClass(isBelowToolkitClass("wxAuiToolBar wxRibbonControl")),
                 [&](const CXXMemberCallExpr &call) { addDrawnItem(unit, call); });
  rules.onMethod(
      isToolkitMethod("wxDialogBase",
                      "CreateButtonSizer CreateSeparatedButtonSizer CreateStdDialogButtonSizer"),
      [&](const CXXMemberCallExpr &call) { addStandardButtons(unit, call); });
  rules.onMethod(isToolkitMethod("wxDialogBase", "CreateTextSizer"),
                 [&](const CXXMemberCallExpr &call) { addDialogText(unit, call); });
  rules.on<CXXNewExpr>(
      cxxNewExpr(hasType(pointsTo(cxxRecordDecl(isBelowToolkitClass("wxStaticBoxSizer"))))),
      [&](const CXXNewExpr &made) { addSizerBox(unit, made); });
}

/// What the macros of event tables and wxCommandEventHandler expand to.
bool Scanner::convertsListener(const FunctionDecl &function) const {
  return function.getNameAsString().starts_with("wx") ||
         scopedName(function).starts_with("wxPrivate::");
}

} // namespace guimut::wx
