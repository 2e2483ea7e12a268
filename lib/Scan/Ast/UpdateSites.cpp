#include "Scan/Ast/UpdateSites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SettingValues.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
#include "Scan/Ast/WidgetSites.h"
#include "Scan/ToolkitScanner.h"
#include "Support/Text.h"

#include "clang/AST/QualTypeNames.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

using namespace clang;

/// The toolkit's own method, for a project's override of it. Null for any other of the project's.
const CXXMethodDecl *toolkitMethodBehind(const CXXMethodDecl &method, Unit &unit) {
  if (isToolkitClass(*method.getParent(), unit))
    return &method;
  for (const CXXMethodDecl *overridden : method.overridden_methods())
    if (const CXXMethodDecl *found = toolkitMethodBehind(*overridden, unit))
      return found;
  return nullptr;
}

/// The nearest class of the toolkit's that is below one of the owners. A name is looked up in it as
/// it is in the project's class.
const CXXRecordDecl *toolkitClassBelow(const CXXRecordDecl *type, StringRef owners, Unit &unit) {
  if (!derivesFrom(type, owners))
    return nullptr;
  if (isToolkitClass(*type, unit) && !isa<ClassTemplateSpecializationDecl>(type))
    return type;
  for (const CXXBaseSpecifier &base : type->bases())
    if (const CXXRecordDecl *found = toolkitClassBelow(classOf(base.getType()), owners, unit))
      return found;
  return nullptr;
}

/// Before it is converted to the class that declares the method.
const CXXRecordDecl *classOfObject(const MemberExpr &callee) {
  return classOf(callee.getBase()->IgnoreParenImpCasts()->getType());
}

/// Writes the lambda that makes one call.
class CallWriter {
public:
  CallWriter(Unit &unit, const Setters &row, const CXXMethodDecl &method, size_t written)
      : unit(unit), row(row), method(method), passed(written) {
    using enum Attribute;
    const bool isFlag = llvm::is_contained(
        {Enabled, Visible, Checked, Mode, ReadOnly, Editable, DefaultButton}, row.attribute);
    for (const auto [at, parameter] : llvm::enumerate(method.parameters())) {
      const QualType type = parameter->getType();
      // The flag of wx's `Enable()` is a default argument.
      if (isFlag ? type->isBooleanType() && at <= written : isText(type) && at < written && !value)
        value = at;
    }
    takesFlag = isFlag && (value || !row.opposite.empty());
    if (value == written)
      defaultFlag = method.getParamDecl(passed++)->hasDefaultArg();
  }

  /// The argument that is the value, if the source has one.
  const Expr *valueIn(ArrayRef<const Expr *> arguments) const {
    const size_t at = value.value_or(arguments.size() - 1);
    return at < arguments.size() && row.opposite.empty() ? arguments[at] : nullptr;
  }

  /// `object` is null for a static method.
  std::string lambda(const CXXRecordDecl *object, bool isQualified) const {
    const std::string hook = runtimeScope() + "Call";
    std::string parameters = hook + " &guimutCall, " + (object ? spell(*object) : hook) + " &$o";
    std::vector<std::string> arguments;
    for (size_t at = 0; at < passed; ++at) {
      const QualType type = method.getParamDecl(at)->getType();
      arguments.push_back("$" + std::to_string(at));
      if (at + defaultFlag < passed)
        parameters += ", " + (at == value ? spellCopy(type) : spell(type)) + " " + arguments.back();
    }
    const auto callOf = [&](StringRef name) {
      return (object ? "$o." : "") + (isQualified ? spell(*method.getParent()) + "::" : "") +
             name.str() + "(" + llvm::join(arguments, ", ") + ")";
    };
    const bool isShorthand = !row.opposite.empty();
    const bool givesValue = !method.getReturnType()->isVoidType();
    std::string code = "+[](" + parameters + ") -> " + spell(method.getReturnType()) + " { ";
    code += isShorthand || defaultFlag ? "bool $v = true; " : "";
    // What precedes a value tells which tab, row or tool is meant.
    code += "if (guimutCall" +
            (setsBounds()                                      ? ".withBounds(" + bounds() + ")"
             : passed > 1 && row.attribute != Attribute::Range ? ".ofPart()"
                                                               : "") +
            ".goesOn(" + spellAttribute(row.attribute) + ", $o, " + changes() +
            (value || isShorthand ? ", $v" : "") + ")) return ";
    code += isShorthand ? "$v ? " + callOf(method.getName()) + " : " + callOf(row.opposite)
                        : callOf(method.getName());
    return fillIn(code + (givesValue ? "; return {}; }" : "; }"));
  }

  bool takesFlag = false;

private:
  std::string runtimeScope() const {
    return std::string("::guimut::") + toolkitFolder(unit.toolkit) + "::";
  }

  std::string spell(QualType type) const {
    return TypeName::getFullyQualifiedName(type, unit.ast, unit.ast.getPrintingPolicy(),
                                           /*WithGlobalNsPrefix=*/true);
  }
  std::string spellCopy(QualType type) const {
    return spell(type.getNonReferenceType().getUnqualifiedType());
  }
  static std::string spell(const CXXRecordDecl &type) {
    return "::" + type.getQualifiedNameAsString();
  }

  bool setsBounds() const {
    return isBound(row.attribute) && method.getParamDecl(0)->getType()->isArithmeticType();
  }
  std::string bounds() const { return "$0, $" + std::to_string(passed - 1); }

  std::string changes() const {
    if (setsBounds())
      return "::guimut::canOpen(" + spellAttribute(row.attribute) + ", " + bounds() + ")";
    const std::string code =
        row.current.empty() ? row.changes.str() : "::guimut::differ(" + row.current.str() + ", $v)";
    // An argument that is left to its default is not at hand.
    if (code.empty() || StringRef(code).contains("$" + std::to_string(passed)))
      return "true";
    return "guimutCall.isWatched() && (" + code + ")";
  }

  /// The names are long so that they hide none of the program's.
  std::string fillIn(std::string code) const {
    code = replaced(code, "$v",
                    row.opposite.empty() ? "$" + std::to_string(value.value_or(passed - 1))
                                         : "guimutFlag");
    for (size_t at = passed; at-- > 0;)
      code = replaced(code, "$" + std::to_string(at), "guimut" + std::to_string(at));
    return replaced(replaced(code, "$::", runtimeScope()), "$o", "guimutSelf");
  }

  Unit &unit;
  const Setters &row;
  const CXXMethodDecl &method;
  size_t passed;
  std::optional<size_t> value;
  bool defaultFlag = false;
};

const Setters *findSetter(const CXXMethodDecl &method, const CXXRecordDecl *object, Unit &unit) {
  for (const Setters &row : unit.scanner->settingWords().setters)
    if (isListed(method.getName(), row.methods) && derivesFrom(object, row.owners) &&
        (row.parameters == 0 || row.parameters == method.getNumParams()))
      return &row;
  return nullptr;
}

SiteBuilder beginUpdate(Unit &unit, const Expr &code, std::string kind, Attribute attribute,
                        std::string method) {
  SiteBuilder builder(unit, code, std::move(kind), Role::Setting);
  builder.found.site.attribute = attribute;
  builder.found.site.method = std::move(method);
  if (isInInstance(DynTypedNode::create(code), unit.ast))
    builder.skip("in a template, whose types may vary");
  return builder;
}

} // namespace

void addUpdateSite(Unit &unit, const CallExpr &call) {
  const auto *called = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
  const CXXMethodDecl *method =
      called && called->getIdentifier() ? toolkitMethodBehind(*called, unit) : nullptr;
  const Expr *callee = call.getCallee()->IgnoreImpCasts();
  const auto *member = dyn_cast<MemberExpr>(callee);
  if (!method || method->getAccess() != AS_public || method->isFunctionTemplateSpecialization() ||
      (!member && !method->isStatic()))
    return;
  const CXXRecordDecl *type = method->isStatic() ? method->getParent() : classOfObject(*member);
  const Setters *row = findSetter(*method, type, unit);
  const bool isQualified = method->isStatic() || member->hasQualifier();
  // An override passes on a call that is a site already.
  if (!row || (isQualified && method->isVirtual()))
    return;

  const SmallVector<const Expr *> arguments = writtenArguments(call);
  const CallWriter writer(unit, *row, *method, arguments.size());
  SiteBuilder builder =
      beginUpdate(unit, call, "update", row->attribute, method->getNameAsString());
  Site &site = builder.found.site;
  builder.describeWidget(
      method->isStatic() ? widgetName(*arguments.back(), unit) : objectName(*member, unit), type);
  site.subject = Subject::Update;
  if (writer.takesFlag)
    site.traits.emplace_back(trait::boolean);
  if (const Expr *value = writer.valueIn(arguments))
    describeValue(site, *value, unit);

  const std::string hook = unit.runtime("Call");
  const std::string lambda = writer.lambda(
      method->isStatic() ? nullptr : toolkitClassBelow(type, row->owners, unit), isQualified);
  if (method->isStatic()) {
    if (member && !canEvaluateTwice(*member->getBase()))
      builder.skip("its object is evaluated only for a side effect");
    builder.replace(callee->getSourceRange(), hook + "(" + lambda + ")");
  } else if (member->isImplicitAccess()) {
    builder.replace(callee->getSourceRange(), hook + "(*this, " + lambda + ")");
  } else {
    if (!member->isArrow() && !member->getBase()->isLValue())
      builder.skip("its object is a temporary");
    builder.wrap(callee->getSourceRange(), hook + (member->isArrow() ? "(*(" : "(("),
                 "), " + lambda + ")");
    builder.replace(SourceRange(member->getOperatorLoc(), member->getEndLoc()), "");
  }
  builder.finish();
}

void addMessageSites(Unit &unit, const Expr &code, const FunctionDecl &callee,
                     ArrayRef<const Expr *> arguments) {
  const auto *method = dyn_cast<CXXMethodDecl>(&callee);
  const std::string name = callee.getNameAsString();
  if (unit.projectFile(callee.getLocation()))
    return;
  const auto rows = unit.scanner->settingWords().messageParameters;
  const auto *row = llvm::find_if(rows, [&](const MessageParameters &one) {
    return isListed(name, one.functions) &&
           (method ? derivesFrom(method->getParent(), one.owners) : one.owners.empty());
  });
  if (row == rows.end())
    return;
  for (const auto [argument, parameter] :
       llvm::zip(writtenArguments(arguments), callee.parameters())) {
    const bool isTitle = isListed(parameter->getName(), row->titles);
    if (!isText(parameter->getType()) ||
        (!isTitle && !isListed(parameter->getName(), row->messages)))
      continue;
    SiteBuilder builder =
        beginUpdate(unit, code, "message " + parameter->getNameAsString(), Attribute::Message, "");
    Site &site = builder.found.site;
    builder.describeWidget(isa<CXXConstructorDecl>(callee) ? name : scopedName(callee), nullptr);
    site.subject = Subject::Update;
    site.attribute = isTitle ? Attribute::DialogTitle : Attribute::Message;
    describeValue(site, *argument, unit);
    builder.wrap(argument->getSourceRange(),
                 unit.runtime("Call") + ".text(" + spellAttribute(site.attribute) + ", ", ")");
    builder.finish();
  }
}

} // namespace guimut
