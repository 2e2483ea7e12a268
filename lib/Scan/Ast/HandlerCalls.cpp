#include "Scan/Ast/HandlerWalk.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

using namespace clang;

static StringRef plainName(const NamedDecl &function) {
  return function.getIdentifier() ? function.getName() : "";
}

static const CXXMethodDecl *asInstanceMethod(const FunctionDecl *function) {
  const auto *method = dyn_cast<CXXMethodDecl>(function);
  return method && method->isInstance() ? method : nullptr;
}

void HandlerWalk::callHandler(const FunctionDecl &handler, const CXXRecordDecl *receiver,
                              bool lendsArguments) {
  Call call;
  call.callee = &handler;
  call.isDiscarded = true;
  call.object.instance.isReceiver = true;
  if (const CXXMethodDecl *method = asInstanceMethod(&handler)) {
    const CXXRecordDecl *owner = method->getParent();
    call.object.instance.type = receiver && receiver->isDerivedFrom(owner) ? receiver : owner;
    // A functor's fields outlive the call.
    call.object.storage.kind = Storage::Noted;
  }
  for (const ParmVarDecl *parameter : handler.parameters()) {
    const QualType type = parameter->getType().getNonReferenceType();
    if (parameter->hasDefaultArg() && !parameter->hasUninstantiatedDefaultArg())
      evaluate(*parameter->getDefaultArg());
    Operand &argument = call.arguments.emplace_back();
    call.types.push_back(type);
    if (parameter->getType()->isReferenceType() && (lendsArguments || !type.isConstQualified()))
      argument.storage = {Storage::Unknown, parameter, type};
    // Copying a class of the project's runs its code.
    else if (!parameter->getType()->isReferenceType() && !isPlain(type, unit))
      giveUp();
  }
  perform(std::move(call));
}

Operand HandlerWalk::evaluateCall(const CallExpr &expression) {
  if (const StringLiteral *literal = unit.scanner->literalBehind(expression, unit))
    return evaluate(*literal);
  Call call;
  call.callee = expression.getDirectCallee();
  call.isDiscarded = &expression == discarded;
  if (!call.callee)
    return giveUp();
  ArrayRef<const Expr *> arguments(expression.getArgs(), expression.getNumArgs());
  if (const auto *member = dyn_cast<MemberExpr>(expression.getCallee()->IgnoreParenImpCasts())) {
    call.object = evaluate(*member->getBase());
    if (member->isArrow())
      call.object = pointee(call.object, member->getBase()->getType()->getPointeeType());
    call.isQualified = member->hasQualifier();
  } else if (isa<CXXOperatorCallExpr>(expression) && isa<CXXMethodDecl>(call.callee)) {
    call.object = evaluate(*arguments.front());
    arguments = arguments.drop_front();
  }
  for (const Expr *argument : arguments) {
    call.arguments.push_back(evaluate(*argument));
    call.types.push_back(argument->getType());
  }
  return perform(std::move(call));
}

Operand HandlerWalk::evaluateConstruction(const CXXConstructExpr &expression) {
  // Before C++17 a closure is moved into its variable.
  if (expression.isElidable() && expression.getConstructor()->getParent()->isLambda())
    return evaluate(*expression.getArg(0));
  if (!isPlain(expression.getType(), unit))
    return giveUp();
  Call call;
  call.callee = expression.getConstructor();
  for (const Expr *argument : expression.arguments()) {
    call.arguments.push_back(evaluate(*argument));
    call.types.push_back(argument->getType());
  }
  return expression.getConstructor()->isCopyOrMoveConstructor() ? pass(call).front()
                                                                : callPure(call);
}

Operand HandlerWalk::perform(Call call) {
  if (gaveUp)
    return {};
  const CXXMethodDecl *method = asInstanceMethod(call.callee);
  const CXXRecordDecl *type = call.object.instance.type;
  if (method && method->isVirtual() && !call.isQualified) {
    method = type ? method->getCorrespondingMethodInClass(type) : nullptr;
    if (!method)
      return giveUp();
    call.callee = method;
    accesses.disprovedBy.insert(fact::isOverridden(scopedName(*type), method->getNameAsString()));
  }
  if (unit.projectFile(call.callee->getLocation()))
    return enter(call);

  const StringRef name = plainName(*call.callee);
  if (!method) {
    if (isListed(name, &Vocabulary::forwarders) && call.arguments.size() == 1)
      return call.arguments.front();
    if (isListed(name, &Vocabulary::pointerFunctions)) {
      load(call.arguments.front());
      return {};
    }
    const auto *owner = dyn_cast<CXXRecordDecl>(call.callee->getDeclContext());
    const bool isPure =
        owner ? isToolkitClass(*owner, unit) && isListed(name, &Vocabulary::pureStaticMethods)
              : isListed(name, &Vocabulary::pureFunctions);
    const bool isOperator = !owner && call.callee->isOverloadedOperator() &&
                            !call.callee->isReplaceableGlobalAllocationFunction();
    return isPure || isOperator ? callPure(call) : giveUp();
  }
  if (type && isListed(type->getName(), &Vocabulary::smartPointers) &&
      !unit.projectFile(type->getLocation())) {
    if (!method->isConst() || !call.arguments.empty())
      return giveUp();
    load(call.object);
    const QualType result = method->getReturnType();
    return result->isReferenceType() ? pointee({}, result.getNonReferenceType()) : Operand();
  }
  if (type && isPlain(method->getFunctionObjectParameterType(), unit))
    return callOnValue(call);
  return callToolkit(call);
}

Operand HandlerWalk::enter(const Call &call) {
  const FunctionDecl *function = nullptr;
  const Stmt *body = call.callee->getBody(function);
  const CXXMethodDecl *method = asInstanceMethod(call.callee);
  const bool isLambda = method && method->getParent()->isLambda();
  if (!body || function->isVariadic() || function->isDefaulted() ||
      function->getNumParams() != call.arguments.size() || (isLambda && !method->isConst()) ||
      llvm::is_contained(llvm::map_range(frames, std::mem_fn(&Frame::function)), function))
    return giveUp();
  for (const auto [parameter, argument] : llvm::zip(function->parameters(), call.arguments))
    bind(*parameter, argument);
  Frame &entered = frames.emplace_back();
  entered.function = function;
  // In a lambda, `this` is that of the place where it was written.
  if (!isLambda)
    entered.self = call.object.instance;
  else
    entered.self.isReceiver = frames.size() == 1;
  walk(body);
  Frame frame = std::move(frames.back());
  frames.pop_back();
  accesses.path.merge(frame.returns);
  if (frame.results.size() == 1)
    return frame.results.front();
  Operand result;
  if (function->getReturnType()->isReferenceType()) {
    for (const Operand &one : frame.results)
      load(one);
    result.storage.kind = Storage::Noted;
  }
  return result;
}

/// The values of the arguments of a function that touches nothing else.
SmallVector<Operand> HandlerWalk::pass(const Call &call) {
  // These take any reference, only to read it.
  const bool onlyReads = isListed(plainName(*call.callee), &Vocabulary::formatters) ||
                         call.callee->getOverloadedOperator() == OO_Plus ||
                         call.callee->getOverloadedOperator() == OO_Percent;
  SmallVector<Operand> values;
  for (const auto [index, argument, type] : llvm::enumerate(call.arguments, call.types)) {
    if (!isPlain(type, unit))
      giveUp();
    const QualType parameter =
        index < call.callee->getNumParams() ? call.callee->getParamDecl(index)->getType() : type;
    const Operand &value = values.emplace_back(load(argument));
    if (parameter->isReferenceType() && !parameter->getPointeeType().isConstQualified() &&
        !onlyReads)
      store(argument);
    if (type->isPointerType() && isPlain(type->getPointeeType(), unit)) {
      const Operand target = pointee(value, type->getPointeeType());
      load(target);
      if (!type->getPointeeType().isConstQualified() && !onlyReads)
        store(target);
    }
  }
  return values;
}

/// `values` has the object, if it is a method.
Operand HandlerWalk::callPure(const Call &call, SmallVector<Operand> values) {
  const bool isMethod = !values.empty();
  llvm::append_range(values, pass(call));
  const StringRef name = plainName(*call.callee);
  const OverloadedOperatorKind operation = call.callee->getOverloadedOperator();
  Operand result;
  result.key = combine(llvm::hash_value(call.callee), values);
  if (operation == OO_Plus || operation == OO_Percent)
    result.isFilled = llvm::any_of(values, std::mem_fn(&Operand::isFilled));
  else if (isListed(name, &Vocabulary::textConversions) || isa<CXXConversionDecl>(call.callee) ||
           (isa<CXXConstructorDecl>(call.callee) && values.size() == 1))
    result.isFilled = values.front().isFilled;
  const QualType type = call.callee->getReturnType();
  if (!type->isReferenceType())
    return result;
  // An operator such as << gives its first operand back.
  if (!isMethod && operation != OO_None && !type->getPointeeType().isConstQualified())
    return partOf(call.arguments.front());
  result.storage.kind = Storage::Noted;
  return result;
}

Operand HandlerWalk::callOnValue(const Call &call) {
  const auto &method = *cast<CXXMethodDecl>(call.callee);
  const StringRef name = plainName(method);
  const StringRef owner = method.getParent()->getName();
  const OverloadedOperatorKind operation = method.getOverloadedOperator();
  if (operation == OO_Equal || isListed(name, &Vocabulary::clearingMethods)) {
    const SmallVector<Operand> values = pass(call);
    store(call.object, combine(llvm::hash_value(&method), values),
          values.size() == 1 ? call.arguments.front().storage : Storage());
    return call.object;
  }
  const Operand result = callPure(call, {load(call.object)});
  // A map makes the element that it is asked for.
  const bool looksUp = operation == OO_Subscript && !isListed(owner, &Vocabulary::maps);
  const bool follows = call.arguments.empty() && (operation == OO_Star || operation == OO_Arrow);
  if (!method.isConst() && !isListed(name, &Vocabulary::accessors) && !looksUp && !follows)
    store(call.object);
  const QualType type = method.getReturnType();
  if (!type->isReferenceType())
    return result;
  const bool isOwnPart = !isListed(owner, &Vocabulary::iterators) || operation == OO_PlusPlus;
  return isOwnPart ? partOf(call.object) : pointee({}, type.getNonReferenceType());
}

/// Gives up if the class has a method of that name that is not the toolkit's.
void HandlerWalk::assumeNotOverridden(const CXXRecordDecl &type, StringRef method) {
  if (isToolkitClass(type, unit))
    return;
  if (!type.lookup(&unit.ast.Idents.get(method)).empty())
    giveUp();
  for (const CXXBaseSpecifier &base : type.bases())
    if (const CXXRecordDecl *parent = classOf(base.getType()))
      assumeNotOverridden(*parent, method);
}

static const KnownMethods *findKnownMethod(const CXXRecordDecl *type, StringRef method) {
  for (const Vocabulary *words : vocabularies())
    for (const KnownMethods &row : words->knownMethods)
      if (isListed(method, row.methods) && derivesFrom(type, row.owner))
        return &row;
  return nullptr;
}

Operand HandlerWalk::callToolkit(const Call &call) {
  const StringRef name = plainName(*call.callee);
  Instance object = call.object.instance;
  const KnownMethods *known = findKnownMethod(object.type, name);
  if (!known || !isToolkitClass(*cast<CXXMethodDecl>(call.callee)->getParent(), unit))
    return giveUp();
  for (const StringRef inner : llvm::split(known->calls, ' '))
    if (!inner.empty() && inner != name) {
      assumeNotOverridden(*object.type, inner);
      accesses.disprovedBy.insert(fact::isOverridden(scopedName(*object.type), inner.str()));
    }
  const SmallVector<Operand> values = pass(call);
  if (known->does == KnownMethods::SetsText && !values.front().isFilled)
    return giveUp();
  if (derivesFrom(object.type, &Vocabulary::eventClasses))
    object = {};
  accesses.call(*known, name, object, values.size() == 1 ? values[0].key : combine(0, values));
  Operand result;
  const bool translates = isListed(name, &Vocabulary::translators);
  result.isFilled = translates && values.front().isFilled;
  result.key = translates ? combine(0, values) : 0;
  if (call.callee->getReturnType()->isReferenceType())
    result.storage.kind = Storage::Noted;
  // A setter may say whether it changed anything, which only the first call does.
  if (known->does != KnownMethods::Reads && !call.callee->getReturnType()->isVoidType() &&
      !call.isDiscarded)
    return giveUp();
  return result;
}

} // namespace guimut
