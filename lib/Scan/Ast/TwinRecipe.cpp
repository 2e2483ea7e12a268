#include "Scan/Ast/TwinRecipe.h"

#include "Scan/Ast/Types.h"
#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

using namespace clang;
using Recipe = std::vector<std::string>;

constexpr const char *parentArgument = "::guimut::Parent";

/// What stands for a parameter in a recipe; empty if no value is sure to be safe.
std::string argumentFor(const ParmVarDecl &parameter) {
  QualType type = parameter.getType();
  if (type->isLValueReferenceType() && !type->getPointeeType().isConstQualified())
    return "";
  type = type.getNonReferenceType().getUnqualifiedType();
  const CXXRecordDecl *record = classOf(type);
  if (type->isPointerType())
    return isListed(nameInToolkit(record), &Vocabulary::parentClasses) ? parentArgument : "";
  if (record)
    return isListed(nameInToolkit(record), &Vocabulary::harmlessDefaults)
               ? "::" + record->getQualifiedNameAsString()
               : "";
  if (const auto *alias = type->getAs<TypedefType>();
      alias && isListed(alias->getDecl()->getName(), &Vocabulary::idTypes))
    return "::guimut::WindowId";
  if (type->isBooleanType())
    return "bool";
  return type->isBuiltinType() && type->isArithmeticType() ? type.getCanonicalType().getAsString()
                                                           : "";
}

std::optional<Recipe> recipeOf(const CXXConstructorDecl &constructor, bool needsParent) {
  if (constructor.getAccess() != AS_public || constructor.isDeleted() ||
      constructor.isCopyOrMoveConstructor())
    return std::nullopt;
  Recipe recipe;
  for (const ParmVarDecl *parameter : constructor.parameters()) {
    const bool hasParent = llvm::is_contained(recipe, parentArgument);
    const std::string argument = argumentFor(*parameter);
    if (parameter->hasDefaultArg() && (hasParent || (!needsParent && argument != parentArgument)))
      break;
    if (argument.empty() || (hasParent && argument == parentArgument))
      return std::nullopt;
    recipe.push_back(argument);
  }
  if (needsParent && !llvm::is_contained(recipe, parentArgument))
    return std::nullopt;
  return recipe;
}

std::optional<Recipe> shortestRecipe(const CXXRecordDecl &type, bool needsParent) {
  std::optional<Recipe> shortest;
  for (const Decl *member : type.decls()) {
    const auto *inherited = dyn_cast<ConstructorUsingShadowDecl>(member);
    const auto *constructor =
        dyn_cast<CXXConstructorDecl>(inherited ? inherited->getTargetDecl() : member);
    if (!constructor || constructor->isInheritingConstructor() ||
        (inherited && constructor->getNumParams() == 0))
      continue;
    if (std::optional<Recipe> recipe = recipeOf(*constructor, needsParent);
        recipe && (!shortest || recipe->size() < shortest->size()))
      shortest = std::move(recipe);
  }
  return shortest;
}

} // namespace

std::string widgetHook(Unit &unit, SiteBuilder &builder, const CXXRecordDecl *type) {
  std::string hook = unit.runtime("Hook");
  if (!type || kindOfClass(type) == ClassKind::Item)
    return hook;
  const WidgetConventions conventions = unit.scanner->conventions();
  const bool isOfToolkit = isToolkitClass(*type, unit);
  if (isOfToolkit && conventions.runtimeConstructsOwnClasses)
    return hook;
  if (const std::optional<Recipe> recipe = shortestRecipe(*type, conventions.needsParent);
      recipe && !type->isAbstract())
    return hook + ".twin(::guimut::Recipe<" + llvm::join(*recipe, ", ") + ">())";
  if (!isOfToolkit)
    builder.found.site.traits.emplace_back(trait::noTwinConstructor);
  return hook;
}

} // namespace guimut
