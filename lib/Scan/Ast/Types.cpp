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

bool derivesFrom(const CXXRecordDecl *type, StringRef base) {
  return type && (type->getName() == base ||
                  llvm::any_of(type->bases(), [&](const CXXBaseSpecifier &parent) {
                    return derivesFrom(classOf(parent.getType()), base);
                  }));
}

bool derivesFrom(const CXXRecordDecl *type, NameList Vocabulary::*bases) {
  return type && (isListed(type->getName(), bases) ||
                  llvm::any_of(type->bases(), [&](const CXXBaseSpecifier &parent) {
                    return derivesFrom(classOf(parent.getType()), bases);
                  }));
}

const CXXRecordDecl *findGlobalClass(ASTContext &ast, StringRef name) {
  const auto *declared =
      ast.getTranslationUnitDecl()->lookup(&ast.Idents.get(name)).find_first<CXXRecordDecl>();
  return declared ? declared->getDefinition() : nullptr;
}

ClassKind kindOfClass(const CXXRecordDecl *type) {
  if (!type)
    return ClassKind::Other;
  if (const ClassKind own = kindOfClassNamed(type->getName()); own != ClassKind::Other)
    return own;
  for (const CXXBaseSpecifier &parent : type->bases())
    if (parent.getAccessSpecifier() == AS_public)
      if (const ClassKind inherited = kindOfClass(classOf(parent.getType()));
          inherited != ClassKind::Other)
        return inherited;
  return ClassKind::Other;
}

bool isToolkitClass(const CXXRecordDecl &type, Unit &unit) {
  const auto hasPrefix = [&](const Vocabulary *words) {
    StringRef name = type.getName();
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
