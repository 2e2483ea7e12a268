#include "Scan/Ast/Matchers.h"

#include "Scan/Ast/DisprovingFacts.h"
#include "Scan/Ast/ExpressionSites.h"
#include "Scan/Ast/InitialValueSites.h"
#include "Scan/Ast/ListenerPairs.h"
#include "Scan/Ast/MatchRules.h"
#include "Scan/Ast/PassedOver.h"
#include "Scan/Ast/UpdateSites.h"
#include "Scan/Ast/WidgetSites.h"
#include "Scan/Ast/WindowSites.h"
#include "Scan/ToolkitScanner.h"

namespace guimut {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

void followWidgets(MatchRules &rules, WidgetFlow &flow) {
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

void findDisprovingFacts(MatchRules &rules, Unit &unit) {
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
      unit.result.facts.insert(fact::hasListener(method->getNameAsString()));
  });
}

void findWidgets(MatchRules &rules, Unit &unit, WidgetSites &widgets) {
  rules.on<CXXNewExpr>(cxxNewExpr(), [&](const CXXNewExpr &made) { widgets.addNew(made); });
  rules.on<CallExpr>(makerCall(), [&](const CallExpr &made) { widgets.addMaker(made); });
  rules.on<VarDecl>(varDecl(unless(parmVarDecl()), hasInitializer(expr()),
                            hasType(hasCanonicalType(recordType()))),
                    [&](const VarDecl &variable) { widgets.addVariable(variable); });
  rules.on<CXXConstructorDecl>(cxxConstructorDecl(isDefinition()),
                               [&](const CXXConstructorDecl &constructor) {
                                 widgets.addMembers(constructor);
                                 addClassWindowSite(unit, constructor);
                               });
  rules.on<CallExpr>(callExpr(), [&](const CallExpr &call) { widgets.addPlacement(call); });
}

/// In a pass of their own, since a widget is called after what it flows into.
void findSettings(Unit &unit, const WidgetSites &widgets) {
  MatchRules rules;
  rules.on<CallExpr>(callExpr(), [&](const CallExpr &call) {
    addUpdateSite(unit, call);
    if (const FunctionDecl *callee = call.getDirectCallee())
      addMessageSites(unit, call, *callee, {call.getArgs(), call.getNumArgs()});
    if (const auto *ofMember = dyn_cast<CXXMemberCallExpr>(&call))
      addInitialValues(unit, widgets, *ofMember);
  });
  rules.on<CXXConstructExpr>(cxxConstructExpr(), [&](const CXXConstructExpr &made) {
    addMessageSites(unit, made, *made.getConstructor(), {made.getArgs(), made.getNumArgs()});
    addInitialValues(unit, widgets, made);
  });
  rules.run(unit.ast);
}

} // namespace

void matchSites(Unit &unit) {
  WidgetSites widgets(unit);
  PassedOver passedOver(unit);
  ListenerPairs pairs(unit);
  unit.pairs = &pairs;
  MatchRules rules;
  followWidgets(rules, widgets.flow);
  findWidgets(rules, unit, widgets);
  findDisprovingFacts(rules, unit);
  unit.scanner->addMatchers(rules, unit, widgets);
  passedOver.addMatchers(rules);
  rules.run(unit.ast);
  widgets.finish();
  passedOver.finish();
  pairs.finish();
  unit.pairs = nullptr;
  if (unit.scope.behaviour)
    findSettings(unit, widgets);
}

void matchFacts(Unit &unit) {
  MatchRules rules;
  findDisprovingFacts(rules, unit);
  rules.run(unit.ast);
}

void matchExpressions(Unit &unit) {
  MatchRules rules;
  // A lambda is walked with the function that holds it.
  rules.on<FunctionDecl>(functionDecl(isDefinition(), unless(isImplicit()),
                                      unless(isInstantiated()),
                                      unless(cxxMethodDecl(ofClass(isLambda())))),
                         [&](const FunctionDecl &function) { addExpressionSites(unit, function); });
  rules.run(unit.ast);
}

} // namespace guimut
