#include "Scan/Ast/WidgetNames.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/Types.h"

namespace guimut {

using namespace clang;

static bool hasOperator(const CXXRecordDecl *type, OverloadedOperatorKind operation) {
  return type &&
         (!type->lookup(type->getASTContext().DeclarationNames.getCXXOperatorName(operation))
               .empty() ||
          llvm::any_of(type->bases(), [&](const CXXBaseSpecifier &base) {
            return hasOperator(classOf(base.getType()), operation);
          }));
}

static bool isIterator(QualType type) {
  type = type.getNonReferenceType();
  if (type->isPointerType())
    return !type->getPointeeType()->isRecordType();
  const CXXRecordDecl *record = classOf(type);
  return record && (hasOperator(record, OO_PlusPlus) || record->getName().ends_with("Iterator") ||
                    record->getName().ends_with("iterator"));
}

static bool isSmartPointer(QualType type) {
  const CXXRecordDecl *record = type->isPointerType() ? nullptr : classOf(type);
  return record && (isListed(record->getName(), &Vocabulary::smartPointers) ||
                    (hasOperator(record, OO_Arrow) && !isIterator(type)));
}

static bool isContainer(QualType type) {
  const CXXRecordDecl *record = classOf(type);
  return type.getNonReferenceType()->isArrayType() ||
         (record && kindOfClass(record) == ClassKind::Other &&
          (record->hasMemberName(&record->getASTContext().Idents.get("begin")) ||
           hasOperator(record, OO_Subscript)));
}

/// The operand of a step that leads to the same widget: a cast, `&`, `.get()` and the like.
static const Expr *sameWidgetInside(const Expr &value) {
  if (const auto *converted = dyn_cast<ExplicitCastExpr>(&value))
    return converted->getSubExpr();
  if (const auto *binary = dyn_cast<BinaryOperator>(&value))
    return binary->isCommaOp()                ? binary->getRHS()
           : binary->getOpcode() == BO_Assign ? binary->getLHS()
                                              : nullptr;
  if (const auto *unary = dyn_cast<UnaryOperator>(&value))
    return unary->getOpcode() != UO_Deref || !isIterator(unary->getSubExpr()->getType())
               ? unary->getSubExpr()
               : nullptr;
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(&value)) {
    const Expr *object = member->getImplicitObjectArgument();
    return object && isSmartPointer(object->getType()) ? object : nullptr;
  }
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(&value)) {
    const OverloadedOperatorKind kind = operation->getOperator();
    return kind == OO_PlusPlus || kind == OO_MinusMinus ||
                   isSmartPointer(operation->getArg(0)->getType())
               ? operation->getArg(0)
               : nullptr;
  }
  const auto *call = dyn_cast<CallExpr>(&value);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  return callee && callee->getIdentifier() && call->getNumArgs() == 1 &&
                 (isListed(callee->getName(), &Vocabulary::forwarders) ||
                  isListed(callee->getName(), &Vocabulary::casts))
             ? call->getArg(0)
             : nullptr;
}

static const Expr &bare(const Expr &written) {
  const Expr *value = written.IgnoreUnlessSpelledInSource()->IgnoreParens();
  const Expr *inner = value == &written ? sameWidgetInside(*value) : value;
  return inner ? bare(*inner) : *value;
}

/// The container or iterator that the expression takes an element from, or null.
static const Expr *elementSource(const Expr &value) {
  const Expr *source = nullptr;
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&value))
    return element->getBase();
  if (const auto *unary = dyn_cast<UnaryOperator>(&value))
    source = unary->getSubExpr();
  else if (const auto *member = dyn_cast<CXXMemberCallExpr>(&value))
    source = member->getImplicitObjectArgument();
  else if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(&value))
    source = operation->getArg(0);
  const QualType type = source ? source->IgnoreImpCasts()->getType() : QualType();
  return source && (isIterator(type) || isContainer(type)) ? source : nullptr;
}

/// The container that an iterator comes from, as far as its declaration tells.
static const Expr *containerBehind(const Expr &source, unsigned depth = 0) {
  constexpr unsigned deepest = 8;
  const Expr &value = bare(source);
  if (isContainer(value.getType()) && !isIterator(value.getType()))
    return &value;
  const Expr *next = nullptr;
  if (const auto *name = dyn_cast<DeclRefExpr>(&value)) {
    const auto *variable = dyn_cast<VarDecl>(name->getDecl());
    next = variable ? variable->getInit() : nullptr;
  } else if (const auto *member = dyn_cast<CXXMemberCallExpr>(&value)) {
    next = member->getImplicitObjectArgument();
  } else if (const auto *call = dyn_cast<CallExpr>(&value); call && call->getNumArgs() > 0) {
    next = call->getArg(0);
  } else if (const auto *made = dyn_cast<CXXConstructExpr>(&value);
             made && made->getNumArgs() > 0) {
    next = made->getArg(0);
  } else if (const auto *sum = dyn_cast<BinaryOperator>(&value)) {
    next = sum->getLHS();
  }
  return next && depth < deepest ? containerBehind(*next, depth + 1) : nullptr;
}

static std::string className(const Expr &value) {
  const CXXRecordDecl *type = value.getType()->isPointerType()
                                  ? value.getType()->getPointeeCXXRecordDecl()
                                  : classBehind(value);
  return type && type->getIdentifier() ? type->getNameAsString() : "object";
}

/// `keys[0]`, `actions[Save]` and `fields.at("name")` name one element each.
static bool hasFixedKey(const Expr &value, ASTContext &ast) {
  const Expr *key = nullptr;
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&value))
    key = element->getIdx();
  else if (const auto *call = dyn_cast<CallExpr>(&value))
    if (const auto arguments = writtenArguments(*call);
        arguments.size() == (isa<CXXOperatorCallExpr>(call) ? 2U : 1U))
      key = arguments.back();
  return key && !key->isValueDependent() &&
         (key->isIntegerConstantExpr(ast) ||
          isa<StringLiteral>(key->IgnoreUnlessSpelledInSource()));
}

/// Nothing if the text of the expression is a name as it stands.
static std::optional<std::string> inWords(const Expr &written, Unit &unit) {
  const Expr &value = bare(written);
  if (const auto *choice = dyn_cast<ConditionalOperator>(&value)) {
    if (isNull(*choice->getTrueExpr(), unit.ast))
      return widgetName(*choice->getFalseExpr(), unit);
    const std::string first = widgetName(*choice->getTrueExpr(), unit);
    return isNull(*choice->getFalseExpr(), unit.ast)
               ? first
               : first + " or " + widgetName(*choice->getFalseExpr(), unit);
  }
  if (const Expr *source = elementSource(value)) {
    if (hasFixedKey(value, unit.ast) && !inWords(*source, unit))
      return std::nullopt;
    if (const Expr *container = containerBehind(*source))
      return "an element of " + unit.label(container->getSourceRange());
    return "some " + className(value);
  }
  if (const auto *member = dyn_cast<MemberExpr>(&value)) {
    const Expr &owner = bare(*member->getBase());
    // `d_func()->save` is a name. What is called on an iterator gives one of many.
    if (isa<CallExpr>(owner) && !elementSource(owner))
      return std::nullopt;
    std::optional<std::string> whole = inWords(owner, unit);
    const std::string field = member->getMemberDecl()->getNameAsString();
    if (!whole || field == "first" || field == "second")
      return whole;
    return field + " of " + *whole;
  }
  if (isa<DeclRefExpr, CXXThisExpr, CXXNewExpr>(value))
    return std::nullopt;
  if (!isa<CallExpr>(value) || firstInside<LambdaExpr>(cast<CallExpr>(value).getCallee()) ||
      (isa<CXXOperatorCallExpr>(value) && isa<LambdaExpr>(bare(*cast<CallExpr>(value).getArg(0)))))
    return "some " + className(value);
  return "the " + className(value) + " from " + unit.label(wholeRange(value));
}

std::string widgetName(const Expr &widget, Unit &unit) {
  const Expr &value = bare(widget);
  if (isa<CXXThisExpr>(value))
    return "this";
  std::optional<std::string> words = inWords(value, unit);
  return words ? std::move(*words) : unit.label(wholeRange(value));
}

std::string objectName(const MemberExpr &member, Unit &unit) {
  return widgetName(*member.getBase(), unit);
}

std::string heldName(const NamedDecl &holder, Unit &unit) {
  const auto *variable = dyn_cast<ValueDecl>(&holder);
  if (variable && isIterator(variable->getType())) {
    const Expr *start = isa<VarDecl>(variable) ? cast<VarDecl>(variable)->getInit() : nullptr;
    const Expr *container = start ? containerBehind(*start) : nullptr;
    return container ? "an element of " + unit.label(container->getSourceRange()) : "";
  }
  return (variable && isContainer(variable->getType()) ? "an element of " : "") +
         holder.getNameAsString();
}

std::string madeName(const CallExpr &call, Unit &unit) {
  SmallVector<std::pair<const Expr *, const ParmVarDecl *>> given;
  const SmallVector<const Expr *> arguments = writtenArguments(call);
  for (const auto [argument, parameter] :
       llvm::zip(arguments, call.getDirectCallee()->parameters()))
    if (const std::string text = unit.text(argument->getSourceRange());
        text != "\"\"" && !isListed(text, &Vocabulary::blanks))
      given.emplace_back(argument, parameter);
  for (const auto &[argument, parameter] : given)
    if (const CXXRecordDecl *type = classOf(argument->getType());
        type && type->getName().ends_with("String"))
      return unit.label(argument->getSourceRange());
  const bool makesItem = kindOfPointee(call.getType()) != ClassKind::Widget;
  for (const auto &[argument, parameter] : given) {
    if (makesItem && parameter->getName().ends_with_insensitive("id"))
      return unit.label(argument->getSourceRange());
    if (takesWidget(*parameter) && parameter->getName() != "before")
      return widgetName(*argument, unit);
  }
  // As in `addButton(QDialogButtonBox::Ok)`.
  if (arguments.size() == 1 && arguments.front()->getType()->isEnumeralType())
    return unit.label(arguments.front()->getSourceRange());
  return "the " + className(call) + " from " + unit.label(call.getSourceRange());
}

} // namespace guimut
