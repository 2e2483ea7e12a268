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

std::optional<ToolkitUse> Scanner::findUse(ASTContext &ast, Preprocessor &preprocessor) const {
  const CXXRecordDecl *root = findGlobalClass(ast, "QObject");
  if (!root)
    return std::nullopt;
  const MacroInfo *major =
      preprocessor.getMacroInfo(preprocessor.getIdentifierInfo("QT_VERSION_MAJOR"));
  const bool isQt5 = major && preprocessor.getSpelling(major->getReplacementToken(0)) == "5";
  const bool hasWidgets = preprocessor.isMacroDefined("QT_WIDGETS_LIB") ||
                          findGlobalClass(ast, "QWidget") || findGlobalClass(ast, "QLayout");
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

void Scanner::addMatchers(MatchRules &rules, Unit &unit, WidgetSites &widgets) const {
  rules.on<CallExpr>(
      callExpr(callee(cxxMethodDecl(hasName("create"), ofClass(hasName("QSharedPointer"))))),
      [&](const CallExpr &made) { widgets.addMaker(made); });
  const auto ofWidget = ofClass(isSameOrDerivedFrom("QWidget"));
  rules.onMethod(
      allOf(hasAnyName("show", "showNormal", "showMaximized", "showFullScreen", "setVisible"),
            ofWidget),
      [&](const CXXMemberCallExpr &call) { widgets.addShowing(call); });
  rules.onMethod(hasAnyName("QWidget::setWindowTitle", "QWidget::setWindowFlags",
                            "QWidget::setWindowModality", "QWidget::resize"),
                 [&](const CXXMemberCallExpr &call) { addWindowEvidence(unit, call); });
  rules.on<CallExpr>(callExpr(callee(cxxMethodDecl(hasName("QObject::connect")))),
                     [&](const CallExpr &call) { addConnect(unit, call); });
  rules.onMethod(hasAnyName("QWidget::addAction", "QMenu::addAction", "QToolBar::addAction",
                            "QMenuBar::addAction"),
                 [&](const CXXMemberCallExpr &call) { addActionListener(unit, call); });
  rules.on<CXXNewExpr>(cxxNewExpr(has(cxxConstructExpr(
                           hasDeclaration(cxxConstructorDecl(ofClass(hasName("QShortcut"))))))),
                       [&](const CXXNewExpr &made) { addShortcut(unit, made); });
  rules.on<CallExpr>(callExpr(callee(functionDecl(hasName("QMetaObject::connectSlotsByName"))),
                              unless(forCallable(functionDecl(hasName("setupUi"))))),
                     [&](const CallExpr &call) { addSlotsByName(unit, call); });
  rules.on<CallExpr>(callExpr(callee(functionDecl(hasName("connect")))),
                     [&](const CallExpr &call) { addConnectingHelper(unit, call); });
  rules.onMethod(hasName("QObject::installEventFilter"), [&](const CXXMemberCallExpr &call) {
    const auto removal =
        cxxMemberCallExpr(callee(cxxMethodDecl(hasName("QObject::removeEventFilter"))));
    addEventFilter(unit, call, !match(removal, unit.ast).empty());
  });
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
