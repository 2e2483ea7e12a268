#include "Scan/Ast/HandlerWalk.h"

#include "Scan/Ast/Types.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace guimut {

using namespace clang;

bool isPlain(QualType type, Unit &unit) {
  type = unit.ast.getBaseElementType(type.getNonReferenceType());
  if (type.isVolatileQualified() || type->isFunctionPointerType() || type->isMemberPointerType())
    return false;
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (!record)
    return type->isScalarType() || type->isVoidType();
  if (unit.projectFile(record->getLocation()) ||
      !(isListed(record->getName(), &Vocabulary::valueClasses) ||
        isListed(record->getName(), &Vocabulary::iterators)))
    return false;
  const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
  return !instance ||
         llvm::all_of(instance->getTemplateArgs().asArray(), [&](const TemplateArgument &argument) {
           if (argument.getKind() != TemplateArgument::Type)
             return true;
           const CXXRecordDecl *helper = argument.getAsType()->getAsCXXRecordDecl();
           return isPlain(argument.getAsType(), unit) ||
                  (helper && isListed(helper->getName(), "char_traits less"));
         });
}

ValueKey HandlerWalk::combine(size_t operation, ArrayRef<Operand> values) {
  ValueKey key = llvm::hash_combine(operation, values.size());
  for (const Operand &value : values) {
    if (!value.key)
      return 0;
    key = llvm::hash_combine(key, value.key);
  }
  return key;
}

static Operand valueWithKey(ValueKey key) {
  Operand value;
  value.key = key;
  return value;
}

Operand HandlerWalk::pointee(const Operand &pointer, QualType type) {
  Operand result;
  result.storage = pointer.target.value_or(Storage{Storage::Unknown, nullptr, type});
  result.instance = pointer.instance;
  return result;
}

Operand HandlerWalk::partOf(const Operand &whole) {
  Operand part;
  part.storage = whole.storage;
  part.storage.isPart = true;
  return part;
}

Operand HandlerWalk::load(const Operand &operand) {
  const Storage &storage = operand.storage;
  if (!storage.type.isNull() && storage.type.isVolatileQualified())
    return giveUp();
  accesses.read(storage);
  Operand value;
  if (storage.kind == Storage::Temporary)
    value = operand;
  else if (storage.isPart)
    return value;
  else if (storage.kind == Storage::Local)
    value = locals[storage.variable];
  else
    value.instance = operand.instance;
  if (storage.isSole)
    value.key = llvm::hash_value(storage.variable);
  value.storage = {};
  return value;
}

void HandlerWalk::store(const Operand &operand, ValueKey value, const Storage &copyOf) {
  const Storage &storage = operand.storage;
  if (storage.kind == Storage::Noted ||
      (!storage.type.isNull() && storage.type.isVolatileQualified()))
    giveUp();
  else if (storage.kind == Storage::Local)
    locals[storage.variable] = {locals[storage.variable].storage, {}, {}};
  else
    accesses.write(storage, value, copyOf);
}

Operand HandlerWalk::evaluate(const Expr &expression) {
  const llvm::SaveAndRestore deeper(depth, depth + 1);
  if (isTooLong() || expression.isInstantiationDependent())
    return giveUp();
  Operand result = evaluateByKind(*expression.IgnoreParens());
  if (const CXXRecordDecl *type = classOf(expression.getType());
      type && !(result.instance.type && result.instance.type->isDerivedFrom(type)))
    result.instance.type = type;
  return result;
}

Operand HandlerWalk::evaluateByKind(const Expr &expression) {
  if (const auto *name = dyn_cast<DeclRefExpr>(&expression))
    return evaluateName(*name->getDecl());
  if (const auto *member = dyn_cast<MemberExpr>(&expression))
    return evaluateMember(*member);
  if (const auto *conversion = dyn_cast<CastExpr>(&expression))
    return evaluateCast(*conversion);
  if (const auto *operation = dyn_cast<UnaryOperator>(&expression))
    return evaluateUnary(*operation);
  if (const auto *operation = dyn_cast<BinaryOperator>(&expression))
    return evaluateBinary(*operation);
  if (const auto *call = dyn_cast<CallExpr>(&expression))
    return evaluateCall(*call);
  if (const auto *construction = dyn_cast<CXXConstructExpr>(&expression))
    return evaluateConstruction(*construction);
  if (const auto *argument = dyn_cast<CXXDefaultArgExpr>(&expression))
    return evaluate(*argument->getExpr());
  if (isa<FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, SubstNonTypeTemplateParmExpr,
          CXXRewrittenBinaryOperator>(expression))
    return evaluate(*cast<Expr>(*expression.child_begin()));
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&expression)) {
    evaluate(*element->getIdx());
    return partOf(pointee(evaluate(*element->getBase()), element->getType()));
  }
  if (isa<CXXThisExpr>(expression))
    return {{}, frames.empty() ? Instance() : frames.back().self, {}};
  if (const auto *truth = dyn_cast<CXXBoolLiteralExpr>(&expression))
    return valueWithKey(keyOfConstant(truth->getValue()));
  if (const auto *number = dyn_cast<IntegerLiteral>(&expression))
    return valueWithKey(keyOfConstant(number->getValue().getLimitedValue()));
  if (const auto *text = dyn_cast<StringLiteral>(&expression)) {
    Operand value = valueWithKey(llvm::hash_value(text->getBytes()));
    // A text of nothing but "%1" and "%L2" may come out empty.
    value.isFilled = llvm::any_of(text->getBytes(), llvm::isLower);
    return value;
  }
  if (isa<FloatingLiteral, CharacterLiteral, CXXNullPtrLiteralExpr, GNUNullExpr, PredefinedExpr,
          CXXScalarValueInitExpr, ImplicitValueInitExpr, UnaryExprOrTypeTraitExpr>(expression))
    return valueWithKey(llvm::hash_value(&expression));
  if (const auto *lambda = dyn_cast<LambdaExpr>(&expression)) {
    for (const Expr *captured : lambda->capture_inits())
      walk(captured);
    return {};
  }
  if (isa<ConditionalOperator>(expression) ||
      (isa<InitListExpr, CXXStdInitializerListExpr>(expression) &&
       isPlain(expression.getType(), unit)))
    return evaluateParts(expression);
  return giveUp();
}

/// For what picks one of its parts, or holds them all.
Operand HandlerWalk::evaluateParts(const Expr &expression) {
  SmallVector<Operand> parts;
  for (const Stmt *part : expression.children())
    if (part)
      parts.push_back(load(evaluate(*cast<Expr>(part))));
  Operand result = valueWithKey(combine(expression.getStmtClass(), parts));
  result.isFilled = isa<ConditionalOperator>(expression) && parts[1].isFilled && parts[2].isFilled;
  if (expression.isGLValue())
    result.storage.kind = Storage::Noted;
  return result;
}

Operand HandlerWalk::evaluateName(const ValueDecl &name) {
  if (const auto *constant = dyn_cast<EnumConstantDecl>(&name))
    return valueWithKey(keyOfConstant(constant->getInitVal().getLimitedValue()));
  if (const auto local = locals.find(&name); local != locals.end())
    return local->second;
  const auto *variable = dyn_cast<VarDecl>(&name);
  const QualType type = name.getType();
  if (!isa<VarDecl, FieldDecl>(name) ||
      (variable && variable->isStaticLocal() && !type.isConstant(unit.ast)))
    return giveUp();
  if (type->isReferenceType())
    return pointee({}, type.getNonReferenceType());
  Operand result;
  result.storage = {Storage::Variable, &name, type, false, variable != nullptr};
  result.instance.holder = &name;
  return result;
}

Operand HandlerWalk::evaluateMember(const MemberExpr &member) {
  Operand object = evaluate(*member.getBase());
  const auto *field = dyn_cast<FieldDecl>(member.getMemberDecl());
  if (!field)
    return evaluateName(*member.getMemberDecl());
  QualType type = member.getBase()->getType();
  if (member.isArrow()) {
    type = type->getPointeeType();
    object = pointee(object, type);
  }
  if (isPlain(type, unit) && !field->getType()->isReferenceType())
    return partOf(object);
  // The toolkit's methods change its fields unseen.
  const RecordDecl &owner = *field->getParent();
  const bool isForm = isListed(owner.getName(), &Vocabulary::formClasses);
  if (owner.isUnion() || owner.isAnonymousStructOrUnion() ||
      !(unit.projectFile(owner.getLocation()) || isForm))
    return giveUp();
  Operand result = evaluateName(*field);
  if (result.storage.kind == Storage::Variable) {
    result.storage.isSole = object.instance.isReceiver;
    result.instance.belongsToReceiver =
        object.instance.isReceiver || (object.instance.belongsToReceiver && isForm);
  }
  return result;
}

Operand HandlerWalk::evaluateCast(const CastExpr &conversion) {
  Operand value = evaluate(*conversion.getSubExpr());
  switch (conversion.getCastKind()) {
  case CK_LValueToRValue:
    return load(value);
  case CK_NoOp:
  case CK_ToVoid:
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
  case CK_Dynamic:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
    return value;
  case CK_ArrayToPointerDecay:
  case CK_NullToPointer:
    value.target = partOf(value).storage;
    if (value.storage.kind == Storage::Local)
      store(value);
    if (value.storage.kind != Storage::Temporary && value.storage.kind != Storage::Noted)
      value.key = 0;
    value.storage = {};
    return value;
  case CK_IntegralCast:
  case CK_IntegralToBoolean:
  case CK_IntegralToFloating:
  case CK_FloatingCast:
  case CK_FloatingToBoolean:
  case CK_FloatingToIntegral:
  case CK_PointerToBoolean:
    return valueWithKey(
        combine(llvm::hash_value(conversion.getType().getCanonicalType().getTypePtr()), value));
  default:
    return giveUp();
  }
}

Operand HandlerWalk::evaluateUnary(const UnaryOperator &operation) {
  const Operand operand = evaluate(*operation.getSubExpr());
  if (operation.getOpcode() == UO_Deref)
    return pointee(operand, operation.getType());
  if (operation.getOpcode() == UO_AddrOf) {
    // The walk may lose track of the pointer, and then of changes to the local.
    if (operand.storage.kind == Storage::Local)
      store(operand);
    const bool isObject = operation.getSubExpr()->getType()->isRecordType();
    return {{}, isObject ? operand.instance : Instance(), operand.storage};
  }
  if (operation.isIncrementDecrementOp()) {
    load(operand);
    store(operand);
    return operation.isGLValue() ? operand : Operand();
  }
  if (operation.isGLValue() || operation.getOpcode() == UO_Coawait)
    return giveUp();
  return valueWithKey(combine(operation.getOpcode(), operand));
}

Operand HandlerWalk::evaluateBinary(const BinaryOperator &operation) {
  if (operation.isPtrMemOp())
    return giveUp();
  if (!operation.isAssignmentOp()) {
    const Operand left = evaluate(*operation.getLHS());
    const Operand right = evaluate(*operation.getRHS());
    return operation.isCommaOp() ? right
                                 : valueWithKey(combine(operation.getOpcode(), {left, right}));
  }
  const Operand value = evaluate(*operation.getRHS());
  const Operand variable = evaluate(*operation.getLHS());
  if (operation.isCompoundAssignmentOp())
    load(variable);
  store(variable, operation.isCompoundAssignmentOp() ? 0 : value.key);
  return variable;
}

} // namespace guimut
