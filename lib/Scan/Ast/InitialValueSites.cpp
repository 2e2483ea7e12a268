#include "Scan/Ast/InitialValueSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SettingValues.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
#include "Scan/ToolkitScanner.h"

namespace guimut {
namespace {

using namespace clang;

/// The code that makes one object.
struct Making {
  const Expr &code;
  const FunctionDecl &callee;
  SmallVector<const Expr *> arguments;
  const CXXRecordDecl *type;
  std::string name;
  /// Makes the edits, given the hook.
  std::function<void(SiteBuilder &, const std::string &)> edit;
};

bool fits(const InitialParameters &row, const Making &making, const ParmVarDecl &parameter,
          const Expr &argument, Unit &unit) {
  if (!isListed(parameter.getName(), row.names) || !derivesFrom(making.type, row.owners))
    return false;
  if (!row.types.empty())
    return derivesFrom(classBehind(argument), row.types) ||
           derivesFrom(classOf(parameter.getType()), row.types);
  Expr::EvalResult style;
  return row.styleBit == 0 ||
         (!argument.isValueDependent() && argument.EvaluateAsInt(style, unit.ast) &&
          (style.Val.getInt().getExtValue() & row.styleBit));
}

void addSite(Unit &unit, const Making &making, const Expr &argument, Attribute attribute) {
  SiteBuilder builder(unit, making.code, std::string("initial ") + wordsFor(attribute),
                      Role::Setting);
  builder.describeWidget(making.name, making.type);
  builder.found.site.attribute = attribute;
  describeValue(builder.found.site, argument, unit);
  // A list's entries, or a shortcut, are more than one text to change.
  if (attribute == Attribute::Items || attribute == Attribute::Shortcut)
    std::erase(builder.found.site.traits, trait::text);
  making.edit(builder, unit.runtime("Hook") + ".of(" + spellAttribute(attribute) + ")");
  builder.finish();
}

void addSites(Unit &unit, const Making &making) {
  if (unit.projectFile(making.callee.getLocation()) ||
      kindOfClass(making.type) == ClassKind::StandardDialog)
    return;
  for (const auto [argument, parameter] : llvm::zip(making.arguments, making.callee.parameters()))
    for (const InitialParameters &row : unit.scanner->settingWords().initialParameters) {
      if (!fits(row, making, *parameter, *argument, unit))
        continue;
      addSite(unit, making, *argument, row.attribute);
      if (row.attribute == Attribute::Label && unit.scanner->conventions().hasShortcutsInLabels &&
          kindOfClass(making.type) == ClassKind::Item &&
          StringRef(literalIn(*argument)).contains('\t'))
        addSite(unit, making, *argument, Attribute::Shortcut);
    }
}

/// The member or base that the construction initialises, if it stands in a constructor's list.
const CXXCtorInitializer *initialiserOf(const CXXConstructExpr &construction,
                                        const CXXConstructorDecl *constructor) {
  if (constructor)
    for (const CXXCtorInitializer *initialiser : constructor->inits())
      if (initialiser->getInit()->IgnoreImplicit() == &construction)
        return initialiser;
  return nullptr;
}

} // namespace

void addInitialValues(Unit &unit, const WidgetSites &widgets,
                      const CXXConstructExpr &construction) {
  Making making{construction,
                *construction.getConstructor(),
                writtenArguments({construction.getArgs(), construction.getNumArgs()}),
                classOf(construction.getType()),
                "",
                {}};
  if (making.arguments.empty() || nameInToolkit(construction.getConstructor()->getParent()).empty())
    return;
  const DynTypedNode above = aboveCleanUps(construction, unit.ast);
  const auto *constructor = above.get<CXXConstructorDecl>();
  if (const auto *made = above.get<CXXNewExpr>()) {
    making.name = widgets.nameOf(made);
    making.edit = [made](SiteBuilder &builder, const std::string &hook) {
      builder.wrap(wholeRange(*made), hook + "(", ")");
    };
  } else if (const auto *variable = above.get<VarDecl>()) {
    making.name = variable->getNameAsString();
    making.edit = [&unit, variable](SiteBuilder &builder, const std::string &hook) {
      hookAfterDeclaration(builder, *variable, hook, unit);
    };
  } else if (const CXXCtorInitializer *initialiser = initialiserOf(construction, constructor)) {
    const FieldDecl *field = initialiser->getMember();
    making.name = field ? field->getNameAsString() : "this";
    making.edit = [field, constructor](SiteBuilder &builder, const std::string &hook) {
      hookInConstructor(builder, *constructor, field, hook);
    };
  } else {
    return;
  }
  addSites(unit, making);
}

void addInitialValues(Unit &unit, const WidgetSites &widgets, const CXXMemberCallExpr &call) {
  const SettingWords &words = unit.scanner->settingWords();
  const CXXMethodDecl *method = call.getMethodDecl();
  const auto *callee = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParens());
  if (!callee || !method || !method->getIdentifier() || addsSeparator(call))
    return;
  if (isListed(method->getName(), words.makers) &&
      kindOfPointee(call.getType()) != ClassKind::Other) {
    const std::string held = widgets.nameOf(&call, /*mayBeCode=*/false);
    addSites(unit, {call, *method, writtenArguments(call), classOf(call.getType()),
                    held.empty() ? madeName(call, unit) : held,
                    [&](SiteBuilder &builder, const std::string &hook) {
                      builder.wrap(call.getSourceRange(), hook + "(", ")");
                    }});
  } else if (isListed(method->getName(), words.creators)) {
    addSites(unit, {call, *method, writtenArguments(call),
                    classOf(callee->getBase()->IgnoreParenImpCasts()->getType()),
                    objectName(*callee, unit), [&](SiteBuilder &builder, const std::string &hook) {
                      hookBeforeCall(builder, call, hook);
                    }});
  }
}

} // namespace guimut
