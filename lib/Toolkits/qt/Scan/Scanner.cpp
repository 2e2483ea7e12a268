#include "Toolkits/qt/Scan/Scanner.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/MatchRules.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetSites.h"
#include "Toolkits/qt/Scan/Sites.h"

#include "clang/Lex/Preprocessor.h"

namespace guimut::qt {

using namespace clang;
using namespace clang::ast_matchers;

const ToolkitScanner &scanner() {
  static const Scanner instance;
  return instance;
}

WidgetConventions Scanner::conventions() const {
  return {.itemsExistUnplaced = true,
          .placingMethodsCreate = true,
          .runtimeConstructsOwnClasses = true};
}

/// The first token of a macro; empty if it has none.
static std::string macroValue(Preprocessor &preprocessor, StringRef name) {
  const MacroInfo *macro = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(name));
  return macro && !macro->tokens_empty() ? preprocessor.getSpelling(macro->getReplacementToken(0))
                                         : "";
}

std::optional<ToolkitUse> Scanner::findUse(ASTContext &ast, Preprocessor &preprocessor) const {
  const std::string scope = macroValue(preprocessor, "QT_NAMESPACE");
  const CXXRecordDecl *root = findToolkitClass(ast, "QObject", scope);
  if (!root)
    return std::nullopt;
  const bool isQt5 = macroValue(preprocessor, "QT_VERSION_MAJOR") == "5";
  const bool hasWidgets = preprocessor.isMacroDefined("QT_WIDGETS_LIB") ||
                          findToolkitClass(ast, "QWidget", scope) ||
                          findToolkitClass(ast, "QLayout", scope);
  return ToolkitUse{isQt5 ? Toolkit::Qt5 : Toolkit::Qt6, root,
                    hasWidgets ? "" : "built without Qt Widgets"};
}

/// A call such as setWindowTitle shows that a plain QWidget's subclass is a window.
static void addWindowEvidence(Unit &unit, const CXXMemberCallExpr &call) {
  const Expr *object = call.getImplicitObjectArgument();
  const CXXRecordDecl *type = classBehind(*object);
  if (kindOfClass(type) != ClassKind::Widget || isToolkitClass(*type, unit))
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
  unit.result.facts.insert(fact::isWindow(scopedName(*type)));
}

static void addListenerMatchers(MatchRules &rules, Unit &unit) {
  const auto calls = [](StringRef owners, StringRef methods) {
    return callee(cxxMethodDecl(isToolkitMethod(owners, methods)));
  };
  rules.on<CallExpr>(callExpr(calls("QObject", "connect")),
                     [&](const CallExpr &call) { addConnect(unit, call); });
  rules.onMethod(isToolkitMethod("QWidget QMenu QToolBar QMenuBar", "addAction"),
                 [&](const CXXMemberCallExpr &call) { addActionListener(unit, call); });
  rules.on<CXXConstructExpr>(cxxConstructExpr(hasDeclaration(cxxConstructorDecl(ofClass(
                                 allOf(hasName("QShortcut"), isBelowToolkitClass("QShortcut")))))),
                             [&](const CXXConstructExpr &made) { addShortcut(unit, made); });
  rules.on<CallExpr>(makerCall(), [&](const CallExpr &made) { addMadeShortcut(unit, made); });
  rules.on<CallExpr>(callExpr(calls("QMetaObject", "connectSlotsByName"),
                              unless(forCallable(functionDecl(hasName("setupUi"))))),
                     [&](const CallExpr &call) { addSlotsByName(unit, call); });
  rules.on<CallExpr>(callExpr(), [&](const CallExpr &call) { addOtherConnection(unit, call); });
  rules.onMethod(isToolkitMethod("QObject", "installEventFilter"),
                 [&unit, calls](const CXXMemberCallExpr &call) {
                   const auto removal = cxxMemberCallExpr(calls("QObject", "removeEventFilter"));
                   addEventFilter(unit, call, !match(removal, unit.ast).empty());
                 });
}

/// `addRow("Name", field)` makes a label too.
static void addRowLabel(Unit &unit, const CXXMemberCallExpr &call) {
  if (llvm::none_of(call.arguments(), [](const Expr *argument) {
        return nameInToolkit(classOf(argument->getType())) == "QString";
      }))
    return;
  SiteBuilder builder(unit, call, "label", Role::Creation);
  builder.skip("Qt makes the row's label, and does not hand it out");
  builder.finish();
}

void Scanner::addMatchers(MatchRules &rules, Unit &unit, WidgetSites &widgets) const {
  rules.on<CallExpr>(callExpr(callee(cxxMethodDecl(isToolkitMethod("QSharedPointer", "create")))),
                     [&](const CallExpr &made) { widgets.addMaker(made); });
  rules.onMethod(
      allOf(hasAnyName("show", "showNormal", "showMaximized", "showFullScreen", "setVisible"),
            ofClass(isBelowToolkitClass("QWidget"))),
      [&](const CXXMemberCallExpr &call) { widgets.addShowing(call); });
  rules.onMethod(
      isToolkitMethod("QWidget", "setWindowTitle setWindowFlags setWindowModality resize"),
      [&](const CXXMemberCallExpr &call) { addWindowEvidence(unit, call); });
  rules.onMethod(isToolkitMethod("QFormLayout", "addRow insertRow"),
                 [&](const CXXMemberCallExpr &call) { addRowLabel(unit, call); });
  addListenerMatchers(rules, unit);
  rules.onMethod(
      allOf(hasName("setupUi"), parameterCountIs(1), ofClass(matchesName("::Ui_[^:]*$"))),
      [&](const CXXMemberCallExpr &call) { addFormSites(unit, call); });
}

/// qOverload and QOverload::of.
bool Scanner::convertsListener(const FunctionDecl &function) const {
  return function.getNameAsString() == "of" ||
         (function.getOverloadedOperator() == OO_Call &&
          cast<CXXMethodDecl>(function).getParent()->getName().ends_with("Overload"));
}

bool Scanner::mayBeWindow(const CXXRecordDecl &type) const {
  return !derivesFrom(&type, "QDockWidget");
}

bool Scanner::mayBePartOf(const CXXRecordDecl *part, const CXXRecordDecl *whole) const {
  return derivesFrom(part, "QLineEdit") &&
         (derivesFrom(whole, "QComboBox") || derivesFrom(whole, "QAbstractSpinBox"));
}

/// Qt 5's QStringLiteral is a lambda with static data.
const StringLiteral *Scanner::literalBehind(const CallExpr &call, Unit &unit) const {
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
  if (!method || !method->getParent()->isLambda() || method->getNumParams() > 0 ||
      unit.projectFile(unit.sources.getSpellingLoc(method->getParent()->getLocation())))
    return nullptr;
  const CXXRecordDecl *type = classOf(call.getType());
  return type && type->getName() == "QString" ? firstInside<StringLiteral>(method->getBody())
                                              : nullptr;
}

} // namespace guimut::qt
