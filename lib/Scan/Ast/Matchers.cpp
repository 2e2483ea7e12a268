#include "Scan/Ast/Matchers.h"

#include "Scan/Ast/DoubtFacts.h"
#include "Scan/Ast/ExpressionSites.h"
#include "Scan/Ast/ListenerSites.h"
#include "Scan/Ast/MarkupSites.h"
#include "Scan/Ast/WidgetSites.h"
#include "Scan/Ast/WindowSites.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"

namespace guimut {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// A MatchFinder that takes functions.
class Rules {
public:
  template <typename Node, typename Matcher>
  void on(const Matcher &matcher, const std::function<void(const Node &)> &handle) {
    onNodes(matcher.bind("node"),
            [handle](const BoundNodes &nodes) { handle(*nodes.getNodeAs<Node>("node")); });
  }

  template <typename Matcher>
  void onNodes(const Matcher &matcher, std::function<void(const BoundNodes &)> handle) {
    finder.addMatcher(matcher,
                      callbacks.emplace_back(std::make_unique<Callback>(std::move(handle))).get());
  }

  void onMethod(const internal::Matcher<CXXMethodDecl> &method,
                const std::function<void(const CXXMemberCallExpr &)> &handle) {
    on<CXXMemberCallExpr>(cxxMemberCallExpr(callee(cxxMethodDecl(method))), handle);
  }

  void run(ASTContext &ast) { finder.matchAST(ast); }

private:
  struct Callback : MatchFinder::MatchCallback {
    explicit Callback(std::function<void(const BoundNodes &)> handle) : handle(std::move(handle)) {}
    void run(const MatchFinder::MatchResult &result) override { handle(result.Nodes); }
    std::function<void(const BoundNodes &)> handle;
  };

  MatchFinder finder;
  std::vector<std::unique_ptr<Callback>> callbacks;
};

void followWidgets(Rules &rules, WidgetFlow &flow) {
  auto intoHolder = [&flow](const BoundNodes &nodes) {
    flow.addFlow(*nodes.getNodeAs<Expr>("value"),
                 WidgetFlow::nodeOf(*nodes.getNodeAs<NamedDecl>("holder")));
  };
  const auto value = expr().bind("value");
  rules.onNodes(varDecl(hasInitializer(value)).bind("holder"), intoHolder);
  rules.onNodes(fieldDecl(hasInClassInitializer(value)).bind("holder"), intoHolder);
  rules.onNodes(cxxCtorInitializer(forField(fieldDecl().bind("holder")), withInitializer(value)),
                intoHolder);
  rules.onNodes(returnStmt(hasReturnValue(value), forCallable(functionDecl().bind("holder"))),
                intoHolder);
  rules.on<BinaryOperator>(binaryOperator(hasOperatorName("=")),
                           [&flow](const BinaryOperator &assignment) {
                             flow.addAssignment(*assignment.getRHS(), *assignment.getLHS());
                           });
  rules.on<CallExpr>(callExpr(), [&flow](const CallExpr &call) { flow.addCall(call); });
}

void findDoubtFacts(Rules &rules, Unit &unit) {
  rules.on<CXXMethodDecl>(cxxMethodDecl(),
                          [&](const CXXMethodDecl &method) { noteOverride(unit, method); });
  auto initialises = [&](const BoundNodes &nodes) {
    noteInitialValue(unit, *nodes.getNodeAs<ValueDecl>("pointer"), *nodes.getNodeAs<Expr>("value"));
  };
  const auto value = expr().bind("value");
  rules.onNodes(varDecl(hasInitializer(value)).bind("pointer"), initialises);
  rules.onNodes(fieldDecl(hasInClassInitializer(value)).bind("pointer"), initialises);
  rules.onNodes(cxxCtorInitializer(forField(fieldDecl().bind("pointer")), withInitializer(value)),
                initialises);
  rules.on<MemberExpr>(memberExpr(), [&](const MemberExpr &use) {
    notePointerUse(unit, *use.getMemberDecl(), use);
  });
  rules.on<DeclRefExpr>(declRefExpr(), [&](const DeclRefExpr &use) {
    notePointerUse(unit, *use.getDecl(), use);
    // A pointer to a signal may be connected by a helper.
    if (const auto *method = dyn_cast<CXXMethodDecl>(use.getDecl());
        method && method->isInstance() && method->getIdentifier())
      unit.findings.facts.insert(fact::isHeard(method->getNameAsString()));
  });
}

void findWidgets(Rules &rules, Unit &unit, WidgetSites &widgets) {
  rules.on<CXXNewExpr>(cxxNewExpr(), [&](const CXXNewExpr &made) { widgets.addNew(made); });
  rules.on<CallExpr>(callExpr(callee(functionDecl(anyOf(
                         hasAnyName("::std::make_unique", "::std::make_shared"),
                         cxxMethodDecl(hasName("create"), ofClass(hasName("QSharedPointer"))))))),
                     [&](const CallExpr &made) { widgets.addMaker(made); });
  rules.on<VarDecl>(varDecl(unless(parmVarDecl()), hasInitializer(expr()),
                            hasType(hasCanonicalType(recordType()))),
                    [&](const VarDecl &variable) { widgets.addVariable(variable); });
  rules.on<CXXConstructorDecl>(cxxConstructorDecl(isDefinition()),
                               [&](const CXXConstructorDecl &constructor) {
                                 widgets.addMembers(constructor);
                                 addClassWindowSite(unit, constructor);
                               });
  rules.onMethod(anything(), [&](const CXXMemberCallExpr &call) { widgets.addPlacement(call); });
}

void findQtSites(Rules &rules, Unit &unit, WidgetSites &widgets) {
  const auto ofWidget = ofClass(isSameOrDerivedFrom("QWidget"));
  rules.onMethod(
      allOf(hasAnyName("show", "showNormal", "showMaximized", "showFullScreen", "setVisible"),
            ofWidget),
      [&](const CXXMemberCallExpr &call) { widgets.addShowing(call); });
  rules.onMethod(hasAnyName("QWidget::setWindowTitle", "QWidget::setWindowFlags",
                            "QWidget::setWindowModality", "QWidget::resize"),
                 [&](const CXXMemberCallExpr &call) { addWindowEvidence(unit, call); });
  rules.on<CallExpr>(callExpr(callee(cxxMethodDecl(hasName("QObject::connect")))),
                     [&](const CallExpr &call) { addQtConnect(unit, call); });
  rules.onMethod(hasAnyName("QWidget::addAction", "QMenu::addAction", "QToolBar::addAction",
                            "QMenuBar::addAction"),
                 [&](const CXXMemberCallExpr &call) { addQtActionListener(unit, call); });
  rules.on<CXXNewExpr>(cxxNewExpr(has(cxxConstructExpr(
                           hasDeclaration(cxxConstructorDecl(ofClass(hasName("QShortcut"))))))),
                       [&](const CXXNewExpr &made) { addQtShortcut(unit, made); });
  rules.on<CallExpr>(callExpr(callee(functionDecl(hasName("QMetaObject::connectSlotsByName"))),
                              unless(forCallable(functionDecl(hasName("setupUi"))))),
                     [&](const CallExpr &call) { addQtSlotsByName(unit, call); });
  rules.on<CallExpr>(callExpr(callee(functionDecl(hasName("connect")))),
                     [&](const CallExpr &call) { addQtConnectingHelper(unit, call); });
  rules.onMethod(hasName("QObject::installEventFilter"), [&](const CXXMemberCallExpr &call) {
    const auto removal =
        cxxMemberCallExpr(callee(cxxMethodDecl(hasName("QObject::removeEventFilter"))));
    addQtEventFilter(unit, call, !match(removal, unit.ast).empty());
  });
  rules.onMethod(
      allOf(hasName("setupUi"), parameterCountIs(1), ofClass(matchesName("::Ui_[^:]*$"))),
      [&](const CXXMemberCallExpr &call) { addFormSites(unit, call); });
}

void findWxSites(Rules &rules, Unit &unit, WidgetSites &widgets) {
  rules.onMethod(hasName("Create"),
                 [&](const CXXMemberCallExpr &call) { widgets.addCreate(call); });
  rules.onMethod(hasAnyName("::wxEvtHandler::Bind", "::wxEvtHandler::Connect"),
                 [&](const CXXMemberCallExpr &call) { addWxBinding(unit, call); });
  rules.onNodes(varDecl(hasName("sm_eventTableEntries"),
                        hasInitializer(ignoringImplicit(initListExpr().bind("entries"))))
                    .bind("table"),
                [&](const BoundNodes &nodes) {
                  addWxEventTable(unit, *nodes.getNodeAs<VarDecl>("table"),
                                  *nodes.getNodeAs<InitListExpr>("entries"));
                });
  rules.onMethod(allOf(ofClass(hasName("::wxXmlResource")),
                       hasAnyName("LoadDialog", "LoadFrame", "LoadPanel", "LoadMenu", "LoadMenuBar",
                                  "LoadToolBar", "LoadObject", "LoadObjectRecursively")),
                 [&](const CXXMemberCallExpr &call) { addResourceSites(unit, call); });
}

} // namespace

void matchSites(Unit &unit) {
  WidgetSites widgets(unit);
  Rules rules;
  followWidgets(rules, widgets.flow);
  findWidgets(rules, unit, widgets);
  findDoubtFacts(rules, unit);
  (unit.toolkit == Toolkit::Wx ? findWxSites : findQtSites)(rules, unit, widgets);
  rules.run(unit.ast);
  widgets.finish();
}

void matchFacts(Unit &unit) {
  Rules rules;
  findDoubtFacts(rules, unit);
  rules.run(unit.ast);
}

void matchExpressions(Unit &unit) {
  Rules rules;
  // A lambda is walked with the function that holds it.
  rules.on<FunctionDecl>(functionDecl(isDefinition(), unless(isImplicit()),
                                      unless(isInstantiated()),
                                      unless(cxxMethodDecl(ofClass(isLambda())))),
                         [&](const FunctionDecl &function) { addExpressionSites(unit, function); });
  rules.run(unit.ast);
}

} // namespace guimut
