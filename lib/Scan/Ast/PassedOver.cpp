#include "Scan/Ast/PassedOver.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/SiteBuilder.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

using namespace clang;

static const PassedOverCalls *findPassedOver(const CXXRecordDecl *object, StringRef function) {
  for (const Vocabulary *words : vocabularies())
    for (const PassedOverCalls &row : words->passedOver)
      if (isListed(function, row.functions) &&
          (row.owners.empty() || derivesFrom(object, row.owners)))
        return &row;
  return nullptr;
}

/// Whether the name's first word, as in `addTab` or `AddPage`, is in the list.
static bool startsWithVerb(StringRef name, StringRef verbs) {
  const size_t rest = name.drop_front().take_while(llvm::isLower).size();
  return isListed(name.take_front(rest + 1).lower(), verbs);
}

/// A container of pointers takes widgets too, but only by the grace of its template argument.
static bool isGeneric(const FunctionDecl &function) {
  return function.isTemplateInstantiation() ||
         isa<ClassTemplateSpecializationDecl>(function.getDeclContext());
}

static bool isGivenWidget(const CallExpr &call, ASTContext &ast) {
  return llvm::any_of(llvm::zip(writtenArguments(call), call.getDirectCallee()->parameters()),
                      [&](const auto &given) {
                        return takesWidget(*std::get<1>(given)) &&
                               !isNull(*std::get<0>(given), ast);
                      });
}

static bool isGivenListener(const CallExpr &call) {
  return llvm::any_of(writtenArguments(call), [](const Expr *argument) {
    const QualType type = argument->IgnoreUnlessSpelledInSource()->getType();
    const CXXRecordDecl *functor = type->getAsCXXRecordDecl();
    return type->isMemberFunctionPointerType() || type->isFunctionType() ||
           type->isFunctionPointerType() ||
           (functor && (functor->isLambda() ||
                        (functor->isInStdNamespace() && functor->getName() == "function")));
  });
}

/// As QMessageBox::warning and wxGetTextFromUser do: no object, a parent, and no widget comes back.
static bool opensStandardDialog(const FunctionDecl &function) {
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  if (method ? !method->isStatic() || kindOfClass(method->getParent()) != ClassKind::StandardDialog
             : nameInToolkit(&function).empty())
    return false;
  return kindOfPointee(function.getReturnType()) == ClassKind::Other &&
         llvm::any_of(function.parameters(), [](const ParmVarDecl *parameter) {
           return parameter->getName() == "parent" &&
                  kindOfPointee(parameter->getType()) != ClassKind::Other;
         });
}

/// Empty if the call adds nothing to the GUI.
static StringRef reasonToPassOver(const CallExpr &call, Unit &unit) {
  const FunctionDecl *function = call.getDirectCallee();
  if (!function || !function->getIdentifier() || unit.projectFile(function->getLocation()))
    return "";
  const StringRef name = function->getName();
  const auto *method = dyn_cast<CXXMethodDecl>(function);
  const CXXRecordDecl *object = method ? method->getParent() : nullptr;
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(&call))
    if (const auto *written =
            classOf(member->getImplicitObjectArgument()->IgnoreParenImpCasts()->getType()))
      object = written;
  if (addsSeparator(call) && startsWithVerb(name, "add insert append prepend"))
    return reason::separator;
  if (const PassedOverCalls *row = findPassedOver(object, name))
    return call.getNumArgs() == 1 && call.getArg(0)->getType()->isPointerType() &&
                   isNull(*call.getArg(0), unit.ast)
               ? ""
               : row->reason;
  if (opensStandardDialog(*function))
    return reason::standardDialog;
  if (isGivenListener(call) && derivesFrom(object, &Vocabulary::rootClasses))
    return reason::otherListener;
  if (!method || isGeneric(*function))
    return "";
  if (startsWithVerb(name, "add insert append prepend set replace attach") &&
      isGivenWidget(call, unit.ast))
    return "a library function that guimut does not know takes it";
  if (startsWithVerb(name, "add insert append prepend create new load") &&
      kindOfPointee(function->getReturnType()) != ClassKind::Other)
    return "a library function that guimut does not know makes it";
  if (startsWithVerb(name, "add insert append prepend") && !method->isConst() &&
      kindOfClass(object) != ClassKind::Other)
    return reason::content;
  return "";
}

/// For an object of this class that is constructed.
static StringRef reasonToPassOver(const CXXRecordDecl *made) {
  const PassedOverCalls *row = findPassedOver(made, PassedOverCalls::construction);
  return row ? row->reason : "";
}

void PassedOver::add(const Expr &code, StringRef reason) {
  // What a toolkit's own macro does is no site of the user's.
  if (!reason.empty() && unit.projectFile(unit.sources.getSpellingLoc(code.getExprLoc())))
    candidates.emplace_back(&code, reason);
}

void PassedOver::addMatchers(MatchRules &rules) {
  using namespace ast_matchers;
  rules.on<CallExpr>(callExpr(),
                     [this](const CallExpr &call) { add(call, reasonToPassOver(call, unit)); });
  rules.on<CXXNewExpr>(cxxNewExpr(), [this](const CXXNewExpr &made) {
    add(made, reasonToPassOver(made.getAllocatedType()->getAsCXXRecordDecl()));
  });
  rules.on<CallExpr>(makerCall(), [this](const CallExpr &made) {
    add(made, reasonToPassOver(classBehind(made)));
  });
  const auto addConstruction = [this](const BoundNodes &nodes) {
    const auto &made = *nodes.getNodeAs<CXXConstructExpr>("made");
    add(made, reasonToPassOver(classOf(made.getType())));
  };
  const auto construction = ignoringImplicit(cxxConstructExpr().bind("made"));
  rules.onNodes(varDecl(unless(parmVarDecl()), isDefinition(), hasInitializer(construction)),
                addConstruction);
  rules.onNodes(cxxCtorInitializer(isMemberInitializer(), withInitializer(construction)),
                addConstruction);
}

void PassedOver::finish() {
  std::set<Location> taken;
  for (const FoundSite &found : unit.result.sites)
    taken.insert(found.site.location);
  for (const auto &[code, reason] : candidates) {
    SiteBuilder builder(unit, *code, "passed over", Role::Creation);
    builder.skip(reason);
    if (!taken.contains(builder.found.site.location))
      builder.finish();
  }
}

} // namespace guimut
