// How a test could make a window that none has made yet.
#include "Scan/Ast/Types.h"
#include "Scan/Tests/TestUnit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

namespace guimut {
namespace {

using namespace clang;

bool isUsable(const CXXConstructorDecl &constructor) {
  return constructor.getAccess() == AS_public && !constructor.isDeleted() &&
         !constructor.isCopyOrMoveConstructor() && !constructor.isDeprecated();
}

bool needsNoArgument(const CXXRecordDecl &type) {
  return !type.isAbstract() && (type.needsImplicitDefaultConstructor() ||
                                llvm::any_of(type.ctors(), [](const CXXConstructorDecl *one) {
                                  return isUsable(*one) && one->getMinRequiredArguments() == 0;
                                }));
}

/// An empty value for the parameter. What it needs is added to `window`.
std::optional<std::string> argumentFor(const ParmVarDecl &parameter, bool isWidget, TestUnit &unit,
                                       WindowClass &window) {
  const QualType given = parameter.getType(), type = given.getNonReferenceType();
  const CXXRecordDecl *record = classOf(type);
  const bool isShared =
      type->isPointerType() || (given->isLValueReferenceType() && !type.isConstQualified());
  if (isShared && record && parameter.getIdentifier() && unit.fileOf(record->getLocation()) &&
      kindOfClass(record) == ClassKind::Other && needsNoArgument(*record)) {
    window.statements.push_back(record->getQualifiedNameAsString() + " " +
                                parameter.getNameAsString() + ";");
    return (type->isPointerType() ? "&" : "") + parameter.getNameAsString();
  }
  // Any other object works on the widget that it is given, or puts its dialogs there.
  if (const CXXRecordDecl *widget = type->getPointeeCXXRecordDecl();
      type->isPointerType() && parameter.getIdentifier() &&
      isListed(nameInToolkit(widget), &Vocabulary::plainWidgets) &&
      !(isWidget && parameter.getName().contains_insensitive("parent"))) {
    const std::string name = parameter.getNameAsString();
    window.statements.push_back(widget->getNameAsString() + " " + name + ";");
    window.undefinedClasses.push_back(widget->getNameAsString());
    if (std::optional<Variable> variable =
            describeVariable(name, type->getPointeeType().getUnqualifiedType(), unit))
      window.variables.push_back(std::move(*variable));
    return "&" + name;
  }
  if (type->isPointerType())
    return "nullptr";
  if (isShared)
    return std::nullopt;
  if (type->isBooleanType())
    return "false";
  if (const auto *asEnum = dyn_cast_or_null<EnumDecl>(type->getAsTagDecl()))
    return asEnum->enumerators().empty()
               ? std::nullopt
               : std::optional(asEnum->enumerator_begin()->getQualifiedNameAsString());
  if (type->isArithmeticType())
    return isListed(type.getAsString(), &Vocabulary::idTypes) ? "-1" : "0";
  if (const CXXRecordDecl *declared = type->getAsCXXRecordDecl(); declared && !record)
    window.undefinedClasses.push_back(declared->getNameAsString());
  else if (!record || !needsNoArgument(*record))
    return std::nullopt;
  const std::string spelt = type.getUnqualifiedType().getAsString(unit.ast.getPrintingPolicy());
  // The window may keep a reference to it.
  if (given->isLValueReferenceType() && parameter.getIdentifier() &&
      (!record || !isListed(record->getName(), &Vocabulary::valueClasses))) {
    window.statements.push_back(spelt + " " + parameter.getNameAsString() + ";");
    return parameter.getNameAsString();
  }
  // With parentheses, one argument would make the declaration that of a function.
  return spelt + "{}";
}

std::optional<WindowClass> declare(const CXXConstructorDecl &constructor,
                                   const std::string &variable, TestUnit &unit) {
  WindowClass window;
  std::vector<std::string> arguments;
  for (const ParmVarDecl *parameter :
       constructor.parameters().take_front(constructor.getMinRequiredArguments())) {
    std::optional<std::string> argument = argumentFor(
        *parameter, kindOfClass(constructor.getParent()) != ClassKind::Other, unit, window);
    if (!argument)
      return std::nullopt;
    arguments.push_back(std::move(*argument));
  }
  window.statements.push_back(constructor.getParent()->getQualifiedNameAsString() + " " + variable +
                              (arguments.empty() ? ";" : "(" + llvm::join(arguments, ", ") + ");"));
  return window;
}

} // namespace

std::vector<WindowClass> findWindowClasses(const std::string &header, TestUnit &unit) {
  std::vector<WindowClass> classes;
  visitDeclarations(*unit.ast.getTranslationUnitDecl(), unit, [&](const NamedDecl &declaration) {
    const auto *type = dyn_cast<CXXRecordDecl>(&declaration);
    if (!type || !type->isThisDeclarationADefinition() || type->isAbstract() ||
        type->isCXXClassMember() || unit.fileOf(type->getLocation()) != header ||
        !derivesFrom(type, &Vocabulary::rootClasses))
      return;
    const ClassKind kind = kindOfClass(type);
    const std::string variable = kind == ClassKind::Widget            ? "widget"
                                 : kind != ClassKind::Window          ? "object"
                                 : type->getName().contains("Dialog") ? "dialog"
                                                                      : "window";
    std::optional<WindowClass> best;
    for (const CXXConstructorDecl *constructor : type->ctors())
      if (auto made = isUsable(*constructor) ? declare(*constructor, variable, unit) : std::nullopt;
          made && (!best || made->statements.back().size() < best->statements.back().size()))
        best = std::move(made);
#if LLVM_VERSION_MAJOR < 22
    const QualType asType = unit.ast.getRecordType(type);
#else
    const QualType asType = unit.ast.getCanonicalTagType(type);
#endif
    if (std::optional<Variable> described = describeVariable(variable, asType, unit);
        best && described) {
      best->name = type->getQualifiedNameAsString();
      best->header = header;
      best->isWidget = variable != "object";
      best->variables.push_back(std::move(*described));
      classes.push_back(std::move(*best));
    }
  });
  return classes;
}

} // namespace guimut
