#include "Scan/Ast/Types.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

using namespace clang;

const CXXRecordDecl *classOf(QualType type) {
  if (type.isNull())
    return nullptr;
  type = type.getNonReferenceType();
  const CXXRecordDecl *record =
      (type->isPointerType() ? type->getPointeeType() : type)->getAsCXXRecordDecl();
  return record ? record->getDefinition() : nullptr;
}

const CXXRecordDecl *classBehind(const Expr &expression) {
  const CXXRecordDecl *direct = classOf(expression.IgnoreUnlessSpelledInSource()->getType());
  const auto *handle = dyn_cast_or_null<ClassTemplateSpecializationDecl>(direct);
  if (handle && kindOfClass(direct) == ClassKind::Other && handle->getTemplateArgs().size() > 0 &&
      handle->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    return classOf(handle->getTemplateArgs()[0].getAsType());
  return direct;
}

static const NamedDecl *lookUp(const DeclContext &scope, StringRef name) {
  const DeclContext::lookup_result found =
      scope.lookup(&scope.getParentASTContext().Idents.get(name));
  return found.empty() ? nullptr : found.front();
}

bool isToolkitNamespace(const DeclContext &scope) {
  return scope.isFileContext() && llvm::any_of(vocabularies(), [&](const Vocabulary *words) {
           return !words->namespaceMark.empty() && lookUp(scope, words->namespaceMark);
         });
}

StringRef nameInToolkit(const NamedDecl *declaration) {
  if (!declaration || !declaration->getIdentifier())
    return "";
  const StringRef name = declaration->getName();
  const DeclContext &scope = *declaration->getDeclContext()->getRedeclContext();
  for (const Vocabulary *words : vocabularies())
    if (!words->namespaceMark.empty() && name.starts_with(words->classPrefix) &&
        scope.isFileContext() && lookUp(scope, words->namespaceMark))
      return name;
  return "";
}

bool derivesFrom(const CXXRecordDecl *type, StringRef bases) {
  return type && ((isListed(type->getName(), bases) && !nameInToolkit(type).empty()) ||
                  (type->hasDefinition() &&
                   llvm::any_of(type->bases(), [&](const CXXBaseSpecifier &parent) {
                     return derivesFrom(classOf(parent.getType()), bases);
                   })));
}

bool derivesFrom(const CXXRecordDecl *type, NameList Vocabulary::*bases) {
  return llvm::any_of(vocabularies(),
                      [&](const Vocabulary *words) { return derivesFrom(type, words->*bases); });
}

const CXXRecordDecl *findToolkitClass(ASTContext &ast, StringRef name, StringRef inNamespace) {
  const DeclContext *scope = ast.getTranslationUnitDecl();
  if (!inNamespace.empty())
    scope = dyn_cast_or_null<NamespaceDecl>(lookUp(*scope, inNamespace));
  const auto *declared =
      scope ? scope->lookup(&ast.Idents.get(name)).find_first<CXXRecordDecl>() : nullptr;
  return nameInToolkit(declared).empty() ? nullptr : declared->getDefinition();
}

ClassKind kindOfClass(const CXXRecordDecl *type) {
  if (!type)
    return ClassKind::Other;
  if (const ClassKind own = kindOfClassNamed(type->getName());
      own != ClassKind::Other && !nameInToolkit(type).empty())
    return own;
  if (!type->hasDefinition())
    return ClassKind::Other;
  for (const CXXBaseSpecifier &parent : type->bases())
    if (parent.getAccessSpecifier() == AS_public)
      if (const ClassKind inherited = kindOfClass(classOf(parent.getType()));
          inherited != ClassKind::Other)
        return inherited;
  return ClassKind::Other;
}

ClassKind kindOfPointee(QualType type) {
  return type->isPointerType() ? kindOfClass(type->getPointeeCXXRecordDecl()) : ClassKind::Other;
}

bool takesWidget(const ParmVarDecl &parameter) {
  return kindOfPointee(parameter.getType()) != ClassKind::Other && parameter.getName() != "parent";
}

bool isToolkitClass(const CXXRecordDecl &type, Unit &unit) {
  const auto hasPrefix = [&](const Vocabulary *words) {
    StringRef name = nameInToolkit(&type);
    return !words->classPrefix.empty() && name.consume_front(words->classPrefix) && !name.empty() &&
           llvm::isUpper(name.front());
  };
  return llvm::any_of(vocabularies(), hasPrefix) && !unit.projectFile(type.getLocation());
}

const CXXRecordDecl *toolkitBase(const CXXRecordDecl &type, Unit &unit) {
  if (isToolkitClass(type, unit) && !isa<ClassTemplateSpecializationDecl>(type))
    return &type;
  for (const CXXBaseSpecifier &parent : type.bases())
    if (const CXXRecordDecl *base = classOf(parent.getType());
        kindOfClass(base) != ClassKind::Other)
      return toolkitBase(*base, unit);
  return nullptr;
}

} // namespace guimut
