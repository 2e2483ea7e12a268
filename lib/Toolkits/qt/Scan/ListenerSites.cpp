#include "Toolkits/qt/Scan/Sites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/ListenerCode.h"
#include "Scan/Ast/ListenerPairs.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
#include "Toolkits/qt/Scan/Slots.h"

namespace guimut::qt {

using namespace clang;

/// Replaces `object->method` with a call into the runtime, which gets the object between the two.
static void replaceCallee(SiteBuilder &builder, const MemberExpr &callee, const std::string &before,
                          const std::string &after) {
  if (callee.isImplicitAccess()) {
    builder.replace(callee.getSourceRange(), before + "this" + after);
    return;
  }
  builder.wrap(objectRange(callee), before + (callee.isArrow() ? "&*(" : "&("), "");
  builder.replace(SourceRange(callee.getOperatorLoc(), callee.getEndLoc()), ")" + after);
}

/// The class as written, before it is converted to QObject.
static const CXXRecordDecl *classOfReceiver(const Expr &receiver) {
  const CXXRecordDecl *type = classOf(receiver.IgnoreParenImpCasts()->getType());
  return derivesFrom(type, "QObject") ? type : classBehind(receiver);
}

static bool returnsValue(const Expr &signal) {
  const auto *member = signal.getType()->getAs<MemberPointerType>();
  const auto *function = member ? member->getPointeeType()->getAs<FunctionType>() : nullptr;
  return function && !function->getReturnType()->isVoidType();
}

/// Whether the code can be written out once more on one line, and its functor be copied.
static bool canRepeat(const CallExpr &connect, const Expr &listener, Unit &unit) {
  const CXXRecordDecl *functor = listener.getType()->getAsCXXRecordDecl();
  const auto isCopier = [](const CXXConstructorDecl *one) {
    return one->isCopyConstructor() && !one->isDeleted();
  };
  return (!functor || functor->hasSimpleCopyConstructor() ||
          llvm::any_of(functor->ctors(), isCopier)) &&
         llvm::all_of(
             writtenArguments(connect),
             [&](const Expr *one) { return unit.written(one->getSourceRange()).isValid(); }) &&
         llvm::none_of(unit.tokens(connect.getSourceRange()),
                       [](const Token &token) { return token.is(tok::hash); }) &&
         unit.text(connect.getSourceRange()).find_first_of("\n$") == std::string::npos;
}

/// Under a mutant of the pair, a second copy of the call goes to the pair's hook.
static void offerToPairs(Unit &unit, const SiteBuilder &connection, const CallExpr &call,
                         ArrayRef<const Expr *> arguments) {
  const ClassKind sender = kindOfClass(classBehind(*arguments[0]));
  if (!unit.scope.behaviour || (sender != ClassKind::Widget && sender != ClassKind::Item) ||
      connection.found.site.widget == "this" || !isStatement(call, unit.ast) ||
      nameInToolkit(classOf(arguments[1]->getType())) == "QMetaMethod" ||
      !canEvaluateTwice(*arguments[0]) || !canEvaluateTwice(*arguments[1]) ||
      !canRepeat(call, *arguments.back(), unit))
    return;
  const std::string listener =
      unit.text({arguments[2]->getBeginLoc(), arguments.back()->getEndLoc()});
  const std::string all = unit.text({call.getArg(0)->getBeginLoc(), call.getRParenLoc()});
  const std::string condition =
      unit.runtime("Swap") + ".swaps(" +
      unit.text({arguments[0]->getBeginLoc(), arguments[1]->getEndLoc()}) + ")";
  const auto edit = [&call, condition, all](SiteBuilder &pair, const std::string &hook) {
    pair.wrap(call.getSourceRange(),
              "(" + condition + " ? " + hook + "(" + all + " : static_cast<void>(", "))");
  };
  unit.pairs->add(connection, call, listener, edit);
}

void addConnect(Unit &unit, const CallExpr &call) {
  SmallVector<const Expr *> arguments = writtenArguments(call);
  if (arguments.size() < 3)
    return;
  if (const auto *type = arguments.back()->getType()->getAs<EnumType>();
      type && type->getDecl()->getName() == "ConnectionType")
    arguments.pop_back();
  SiteBuilder builder(unit, call, "connection", Role::Connection);
  builder.describeWidget("", classBehind(*arguments[0]));
  builder.describeListener(widgetName(*arguments[0], unit), signalOrSlotName(unit, *arguments[1]),
                           signalOrSlotName(unit, *arguments.back()));
  if (returnsValue(*arguments[1]))
    builder.skip("the signal returns its listener's value");

  const std::string link = unit.runtime("Link");
  const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
  const auto *member = dyn_cast<MemberExpr>(callee);
  const bool isOfReceiver = member && !cast<CXXMethodDecl>(member->getMemberDecl())->isStatic();
  const Expr *receiver = isOfReceiver           ? member->getBase()
                         : arguments.size() > 3 ? arguments[2]
                                                : nullptr;
  examineListener(unit, builder.found, *arguments.back(),
                  receiver ? classOfReceiver(*receiver) : nullptr, arguments[1]);
  if (!isOfReceiver)
    offerToPairs(unit, builder, call, arguments);
  if (isOfReceiver)
    replaceCallee(builder, *member, link + ".to(", ")");
  else if (member && !member->isImplicitAccess())
    replaceCallee(builder, *member, "(static_cast<void>(", "), " + link + ")");
  else
    builder.replace(callee->getSourceRange(), link);
  builder.finish();
}

static bool isFunctor(QualType type, Unit &unit) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  return type->isFunctionType() || type->isFunctionPointerType() ||
         (record && !isToolkitClass(*record, unit));
}

/// `call` makes the sender and connects it. `takeOver` names the runtime's way to redo that.
static void addListenerArgument(Unit &unit, const Expr &call, ArrayRef<const Expr *> arguments,
                                const std::string &sender, const char *signal,
                                const char *takeOver) {
  for (size_t index = 1; index < arguments.size(); ++index) {
    const Expr &slot = *arguments[index];
    const Expr &receiver = *arguments[index - 1];
    const bool isMethod = derivesFrom(classBehind(receiver), "QObject") &&
                          (slot.getType()->isMemberFunctionPointerType() ||
                           (!slot.getType()->isCharType() &&
                            slot.getType()->getPointeeOrArrayElementType()->isCharType()));
    if ((!isMethod && !isFunctor(slot.getType(), unit)) || isNull(slot, unit.ast))
      continue;
    SiteBuilder builder(unit, call, "connection", Role::Connection);
    builder.describeListener(sender, signal, signalOrSlotName(unit, slot));
    examineListener(unit, builder.found, slot, isMethod ? classOfReceiver(receiver) : nullptr);
    if (!isMethod) {
      builder.wrap(slot.getSourceRange(), unit.runtime("Link") + ".listener(", ")");
    } else if (!call.getType()->isPointerType()) {
      builder.skip("its sender is not made with new");
    } else if (!canEvaluateTwice(receiver) || !canEvaluateTwice(slot)) {
      builder.skip("its receiver cannot be evaluated twice");
    } else {
      if (unit.written(receiver.getSourceRange()).isInvalid() ||
          unit.written(slot.getSourceRange()).isInvalid())
        builder.skip("inside a macro definition");
      const std::string listener =
          ", " + unit.text(receiver.getSourceRange()) + ", " + unit.text(slot.getSourceRange());
      const auto edit = [&call, takeOver, listener](SiteBuilder &site, const std::string &hook) {
        site.wrap(call.getSourceRange(), hook + takeOver, listener + ")");
      };
      if (kindOfPointee(call.getType()) == ClassKind::Item)
        unit.pairs->add(builder, call, listener, edit);
      edit(builder, unit.runtime("Link"));
    }
    builder.finish();
    return;
  }
}

void addActionListener(Unit &unit, const CXXMemberCallExpr &call) {
  addListenerArgument(unit, call, writtenArguments(call), madeName(call, unit), "triggered",
                      ".triggers(");
}

void addShortcut(Unit &unit, const CXXConstructExpr &construction) {
  const auto arguments = writtenArguments({construction.getArgs(), construction.getNumArgs()});
  const Expr *made = parentOf(DynTypedNode::create(construction), unit.ast).get<CXXNewExpr>();
  if (!arguments.empty())
    addListenerArgument(unit, made ? *made : construction, arguments,
                        unit.label(arguments[0]->getSourceRange()), "activated", ".activates(");
}

void addMadeShortcut(Unit &unit, const CallExpr &maker) {
  if (nameInToolkit(classBehind(maker)) == "QShortcut" && maker.getNumArgs() > 0)
    addListenerArgument(unit, maker, writtenArguments(maker),
                        unit.label(maker.getArg(0)->getSourceRange()), "activated", ".activates(");
}

void addSlotsByName(Unit &unit, const CallExpr &call) {
  SiteBuilder builder(unit, call, "connection", Role::Connection);
  builder.skip("connects slots by name outside a form");
  builder.finish();
}

/// SIGNAL() puts a 2 before the signature, and SLOT() a 1.
static bool isSignature(const Expr *argument, StringRef code) {
  const auto *literal =
      argument->getType()->isPointerType() && argument->getType()->getPointeeType()->isCharType()
          ? firstInside<StringLiteral>(argument)
          : nullptr;
  return literal && literal->isOrdinary() && literal->getBeginLoc().isMacroID() &&
         literal->getString().starts_with(code) && literal->getString().contains('(');
}

void addOtherConnection(Unit &unit, const CallExpr &call) {
  const auto isSignal = [](const Expr *argument) { return isSignature(argument, "2"); };
  const auto isSlot = [](const Expr *argument) { return isSignature(argument, "1"); };
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee || !callee->getIdentifier())
    return;
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  const bool isOfProject = unit.projectFile(callee->getLocation());
  // A dialog's `open(receiver, slot)` chooses a signal itself.
  if (isOfProject ? callee->getName() != "connect" || llvm::none_of(call.arguments(), isSignal)
                  : !method || !derivesFrom(method->getParent(), "QDialog") ||
                        llvm::none_of(call.arguments(), isSlot))
    return;
  SiteBuilder builder(unit, call, "connection", Role::Connection);
  for (const Expr *signal : llvm::make_filter_range(call.arguments(), isSignal))
    unit.result.facts.insert(fact::hasListener(signalOrSlotName(unit, *signal)));
  builder.skip(isOfProject ? "a function of the project's connects it" : reason::otherListener);
  builder.finish();
}

void addEventFilter(Unit &unit, const CXXMemberCallExpr &call, bool filtersAreRemoved) {
  const auto *callee = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParens());
  if (!callee)
    return;
  SiteBuilder builder(unit, call, "connection", Role::Connection);
  builder.describeWidget("", classBehind(*call.getImplicitObjectArgument()));
  builder.describeListener(objectName(*callee, unit), "any event",
                           "the filter " + unit.label(call.getArg(0)->getSourceRange()));
  noteListenerCode(builder.found, "eventFilter", classOfReceiver(*call.getArg(0)));
  if (filtersAreRemoved)
    builder.found.site.traits.emplace_back(trait::filterIsRemoved);
  replaceCallee(builder, *callee, unit.runtime("Link") + ".filter(", ")");
  builder.finish();
}

} // namespace guimut::qt
