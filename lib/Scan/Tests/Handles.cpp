// Which expressions a variable offers to a check.
#include "Scan/Ast/Types.h"
#include "Scan/Tests/TestUnit.h"
#include "Support/Text.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

using namespace clang;

/// The class first, and then its public bases.
void collectPublicBases(const CXXRecordDecl &type, std::vector<const CXXRecordDecl *> &all) {
  all.push_back(&type);
  for (const CXXBaseSpecifier &base : type.bases())
    if (const CXXRecordDecl *above = classOf(base.getType());
        above && base.getAccessSpecifier() == AS_public)
      collectPublicBases(*above, all);
}

std::vector<const CXXRecordDecl *> withPublicBases(const CXXRecordDecl &type) {
  std::vector<const CXXRecordDecl *> all;
  collectPublicBases(type, all);
  return all;
}

const CXXMethodDecl *findPlainMethod(const CXXRecordDecl &type, StringRef name) {
  for (const CXXRecordDecl *each : withPublicBases(type))
    for (const CXXMethodDecl *method : each->methods())
      if (method->getAccess() == AS_public && method->getMinRequiredArguments() == 0 &&
          method->getNameAsString() == name)
        return method;
  return nullptr;
}

struct HeldAs {
  const CXXRecordDecl *type = nullptr;
  std::string pointer = {}, access = {};
  bool isPlainPointer = false, isConst = false;
};

HeldAs holdingOf(const std::string &code, QualType type) {
  const CXXRecordDecl *record = classOf(type);
  if (!record)
    return {};
  if (type->isPointerType())
    return {record, code, code + "->", true, type->getPointeeType().isConstQualified()};
  const auto *smart = dyn_cast<ClassTemplateSpecializationDecl>(record);
  if (!smart || !isListed(smart->getName(), &Vocabulary::smartPointers))
    return {record, "&" + code, code + ".", false, type.isConstQualified()};
  const TemplateArgument &first = smart->getTemplateArgs()[0];
  return {first.getKind() == TemplateArgument::Type ? classOf(first.getAsType()) : nullptr,
          code + (findPlainMethod(*record, "get") && !findPlainMethod(*record, "data") ? ".get()"
                                                                                       : ".data()"),
          code + "->"};
}

std::optional<Handle> objectHandle(const HeldAs &held, const std::string &name) {
  if (!held.type)
    return std::nullopt;
  for (const CXXRecordDecl *base : withPublicBases(*held.type))
    if (isListed(nameInToolkit(base), &Vocabulary::rootClasses))
      return Handle{.code = held.pointer,
                    .access = held.access,
                    .name = name,
                    .reading = "static_cast<const " + base->getQualifiedNameAsString() + " *>(" +
                               held.pointer + ")",
                    .held = describeClass(*held.type),
                    .isConst = held.isConst};
  return std::nullopt;
}

std::optional<Handle> textHandle(const std::string &code, const CXXRecordDecl &type) {
  const auto *ofLetters = dyn_cast<ClassTemplateSpecializationDecl>(&type);
  for (const Vocabulary *words : vocabularies())
    if (type.getName() == words->textClass &&
        (!ofLetters || ofLetters->getTemplateArgs()[0].getAsType()->isCharType()))
      return Handle{.type = Handle::Text, .code = code, .reading = code + words->toUtf8.str()};
  return std::nullopt;
}

std::optional<Handle> valueHandle(const std::string &code, QualType type, const ASTContext &ast) {
  if (type->isBooleanType())
    return Handle{.type = Handle::Flag, .code = code, .reading = code};
  const std::string asNumber = "static_cast<long long>(" + code + ")";
  if (const auto *asEnum = dyn_cast_or_null<EnumDecl>(type->getAsTagDecl())) {
    Handle handle = {.type = Handle::Enumerator, .code = code, .reading = asNumber};
    for (const EnumConstantDecl *value : asEnum->enumerators())
      handle.enumerators.emplace(value->getInitVal().getExtValue(),
                                 value->getQualifiedNameAsString());
    return handle;
  }
  // A framework's comparison may want two values of one type.
  if (type->isIntegerType() && !type->isAnyCharacterType())
    return Handle{.type = Handle::Number,
                  .code = ast.hasSameUnqualifiedType(type, ast.IntTy)
                              ? code
                              : "static_cast<int>(" + code + ")",
                  .reading = asNumber};
  const CXXRecordDecl *record = type->isPointerType() ? nullptr : classOf(type);
  if (!record)
    return std::nullopt;
  if (std::optional<Handle> text = textHandle(code, *record))
    return text;
  if (isListed(nameInToolkit(record), &Vocabulary::valueClasses))
    for (const std::string name : {"name", "toString"})
      if (const CXXMethodDecl *method = findPlainMethod(*record, name); method && method->isConst())
        if (const CXXRecordDecl *given = classOf(method->getReturnType()))
          return textHandle(code + "." + name + "()", *given);
  const CXXMethodDecl *size = findPlainMethod(*record, "size");
  return size && size->isConst() && size->getReturnType()->isIntegerType()
             ? valueHandle(code + ".size()", size->getReturnType(), ast)
             : std::nullopt;
}

bool canBeCalled(const CXXMethodDecl &method) {
  return method.getIdentifier() && !method.isDeleted() && !method.isDeprecated() &&
         method.getAccess() == AS_public && method.getRefQualifier() != RQ_RValue &&
         !isListed(method.getName(), &Vocabulary::macroMethods);
}

bool makesObject(const CXXMethodDecl &method) {
  return isListed(method.getName(), "create* make* new* add* take* clone* copy* release*");
}

bool isAccessor(const CXXMethodDecl &method, const CXXRecordDecl &held, TestUnit &unit) {
  if (!canBeCalled(method) || method.isStatic() || method.getMinRequiredArguments() > 0)
    return false;
  if (!unit.fileOf(method.getLocation()))
    return method.isConst() && kindOfClass(&held) == ClassKind::Other &&
           isListed(method.getName(), &Vocabulary::testGetters);
  return !makesObject(method) && (method.isConst() || derivesFrom(classOf(method.getReturnType()),
                                                                  &Vocabulary::rootClasses));
}

/// Nothing unless all are plain values. `flag` stands for a bool.
std::optional<std::string> emptyArguments(llvm::ArrayRef<const ParmVarDecl *> parameters,
                                          StringRef flag) {
  std::vector<std::string> arguments;
  for (const ParmVarDecl *parameter : parameters) {
    const QualType type = parameter->getType().getNonReferenceType();
    const auto *asEnum = dyn_cast_or_null<EnumDecl>(type->getAsTagDecl());
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    if (parameter->getType()->isLValueReferenceType() && !type.isConstQualified())
      return std::nullopt;
    if (asEnum && !asEnum->enumerators().empty() && asEnum->enumerator_begin()->getInitVal() == 0)
      arguments.push_back(asEnum->enumerator_begin()->getQualifiedNameAsString());
    else if (!asEnum && type->isArithmeticType())
      arguments.emplace_back(type->isBooleanType() ? flag : "0");
    else if (type->isPointerType())
      arguments.emplace_back("nullptr");
    else if (record && !isa<ClassTemplateSpecializationDecl>(record) && record->hasDefinition() &&
             (isListed(nameInToolkit(record), &Vocabulary::harmlessDefaults) ||
              isListed(nameInToolkit(record), &Vocabulary::valueClasses)))
      arguments.push_back(record->getNameAsString() + "()");
    else
      return std::nullopt;
  }
  return llvm::join(arguments, ", ");
}

/// Those of its methods that have untested sites.
void addCalls(const HeldAs &held, TestUnit &unit, std::vector<Handle> &handles) {
  std::set<std::string> seen;
  for (const CXXRecordDecl *type : withPublicBases(*held.type))
    for (const CXXMethodDecl *method : type->methods()) {
      const std::string name = method->getNameAsString();
      if (held.isConst || !canBeCalled(*method) || !unit.untested.functions.contains(name) ||
          !unit.fileOf(method->getLocation()) || method->hasAttr<WarnUnusedResultAttr>())
        continue;
      // With an empty name or path, a method may take a whole folder for what is meant.
      if (isListed(StringRef(name).lower(),
                   "*delete* *remove* *purge* *erase* *wipe* *clear* *reset* *discard*") ||
          llvm::any_of(method->parameters().take_front(method->getMinRequiredArguments()),
                       [](const ParmVarDecl *one) {
                         const CXXRecordDecl *record = classOf(one->getType());
                         return record && textHandle("", *record);
                       }))
        continue;
      // A flag mostly tells whether to make something, as in `dialog(bool create = false)`.
      size_t count = method->getMinRequiredArguments();
      if (count < method->getNumParams() && method->parameters()[count]->getType()->isBooleanType())
        ++count;
      if (const auto arguments = emptyArguments(method->parameters().take_front(count), "true");
          arguments && seen.insert(name).second)
        handles.push_back({.type = Handle::Call,
                           .code = held.access + name + "(" + *arguments + ")",
                           .name = held.access + name + "()",
                           .callee = method->getQualifiedNameAsString(),
                           .held = describeClass(*held.type)});
    }
}

void addMembers(const HeldAs &held, TestUnit &unit, bool followsFields,
                std::vector<Handle> &handles) {
  constexpr size_t mostHandles = 80;
  std::set<std::string> seen;
  auto add = [&](const std::string &code, QualType type, const NamedDecl &member) {
    type = type.getNonReferenceType();
    std::optional<Handle> handle = objectHandle(holdingOf(code, type), code);
    if (!handle)
      handle = valueHandle(code, type, unit.ast);
    if (!handle || handles.size() >= mostHandles)
      return;
    handle->name = code;
    handle->callee = member.getQualifiedNameAsString();
    handles.push_back(std::move(*handle));
  };
  for (const CXXRecordDecl *type : withPublicBases(*held.type)) {
    std::set<std::string> own;
    for (const CXXMethodDecl *method : type->methods()) {
      const std::string name = method->getNameAsString();
      if (!seen.contains(name) && isAccessor(*method, *held.type, unit) &&
          (method->isConst() || !held.isConst) &&
          (method->getReturnType()->isPointerType() || method->getReturnType()->isReferenceType() ||
           !derivesFrom(classOf(method->getReturnType()), &Vocabulary::rootClasses)) &&
          own.insert(name).second)
        add(held.access + name + "()", method->getReturnType(), *method);
    }
    for (const CXXMethodDecl *method : type->methods())
      seen.insert(method->getNameAsString());
    for (const FieldDecl *field : type->fields()) {
      if (!followsFields || field->getAccess() != AS_public || !field->getIdentifier() ||
          !unit.fileOf(field->getLocation()))
        continue;
      const std::string code = held.access + field->getNameAsString();
      add(code, field->getType(), *field);
      if (const HeldAs inner = holdingOf(code, field->getType().getNonReferenceType());
          inner.type && !inner.isPlainPointer)
        addMembers(inner, unit, /*followsFields=*/false, handles);
    }
  }
}

} // namespace

std::shared_ptr<const HeldClass> describeClass(const CXXRecordDecl &type) {
  auto held = std::make_shared<HeldClass>();
  held->name = replaced(type.getQualifiedNameAsString(), "(anonymous namespace)::", "");
  std::map<std::string, unsigned> uses;
  for (const CXXRecordDecl *each : withPublicBases(type)) {
    held->bases.insert(each->getNameAsString());
    for (const CXXMethodDecl *method : each->methods())
      if (const std::string name = method->getNameAsString(); ++uses[name] > 1)
        held->methods.erase(name);
      else if (method->getAccess() == AS_public && method->getReturnType()->isVoidType() &&
               !method->isDeprecated())
        held->methods[name] = emptyArguments(method->parameters(), "false");
  }
  return held;
}

bool givesSharedSender(const NamedDecl &declaration, TestUnit &unit) {
  const auto *method = dyn_cast<CXXMethodDecl>(&declaration);
  if (!method || !method->isStatic() || !method->isFirstDecl() || method->isTemplated() ||
      !canBeCalled(*method) || makesObject(*method) || method->getMinRequiredArguments() > 0)
    return false;
  const QualType type = method->getReturnType();
  return (type->isPointerType() || type->isLValueReferenceType()) &&
         derivesFrom(classOf(type), &Vocabulary::rootClasses) &&
         llvm::any_of(describeClass(*classOf(type))->methods,
                      [&](const auto &one) { return unit.untested.events.contains(one.first); });
}

std::optional<Variable> describeVariable(const std::string &code, QualType type, TestUnit &unit) {
  if (type->isDependentType() || type->isArrayType())
    return std::nullopt;
  type = type.getNonReferenceType();
  Variable variable;
  const HeldAs held = holdingOf(code, type);
  if (std::optional<Handle> object = objectHandle(held, code)) {
    variable.startsWithObject = true;
    variable.handles.push_back(std::move(*object));
  } else if (std::optional<Handle> value = valueHandle(code, type, unit.ast)) {
    value->name = code;
    variable.handles.push_back(std::move(*value));
  }
  // Nothing tells whether any other plain pointer dangles.
  if (variable.startsWithObject ||
      (held.type && !held.isPlainPointer && unit.fileOf(held.type->getLocation()))) {
    addMembers(held, unit, /*followsFields=*/true, variable.handles);
    addCalls(held, unit, variable.handles);
  }
  return variable.handles.empty() ? std::nullopt : std::optional(std::move(variable));
}

} // namespace guimut
