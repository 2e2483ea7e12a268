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
  if (handle && natureOf(direct) == Nature::Other && handle->getTemplateArgs().size() > 0 &&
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

Nature natureOf(const CXXRecordDecl *type) {
  if (!type)
    return Nature::Other;
  if (const Nature own = natureOfClass(type->getName()); own != Nature::Other)
    return own;
  for (const CXXBaseSpecifier &parent : type->bases())
    if (parent.getAccessSpecifier() == AS_public)
      if (const Nature inherited = natureOf(classOf(parent.getType())); inherited != Nature::Other)
        return inherited;
  return Nature::Other;
}

bool isToolkitClass(const CXXRecordDecl &type, Unit &unit) {
  StringRef name = type.getName();
  return (name.consume_front("Q") || name.consume_front("wx")) && !name.empty() &&
         llvm::isUpper(name.front()) && !unit.projectFile(type.getLocation());
}

const CXXRecordDecl *toolkitBase(const CXXRecordDecl &type, Unit &unit) {
  if (isToolkitClass(type, unit) && !isa<ClassTemplateSpecializationDecl>(type))
    return &type;
  for (const CXXBaseSpecifier &parent : type.bases())
    if (const CXXRecordDecl *base = classOf(parent.getType()); natureOf(base) != Nature::Other)
      return toolkitBase(*base, unit);
  return nullptr;
}

} // namespace guimut
