// What a test function can name besides its own variables: members, globals and helpers.
#include "Scan/Ast/Types.h"
#include "Scan/Tests/TestUnit.h"
#include "Support/Text.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

namespace guimut {
namespace {

using namespace clang;

void collectMembers(const CXXRecordDecl &type, bool isOwn, TestUnit &unit,
                    std::vector<const NamedDecl *> &members) {
  if (!unit.fileOf(type.getLocation()))
    return;
  for (const Decl *member : type.decls())
    if (const auto *named = dyn_cast<NamedDecl>(member);
        named && !named->isImplicit() && !named->getLocation().isMacroID() &&
        (isOwn || named->getAccess() != AS_private))
      members.push_back(named);
  for (const CXXBaseSpecifier &base : type.bases())
    if (const CXXRecordDecl *above = classOf(base.getType()))
      collectMembers(*above, /*isOwn=*/false, unit, members);
}

/// It has nothing but declarations and what it returns.
bool onlyReads(const FunctionDecl &function) {
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  const auto *body = dyn_cast_or_null<CompoundStmt>(function.getBody());
  return (method && method->isConst()) ||
         (body && llvm::all_of(body->body(), llvm::IsaPred<DeclStmt, ReturnStmt>));
}

bool takesText(const FunctionDecl &function) {
  const QualType type = function.getParamDecl(0)->getType().getNonReferenceType();
  const CXXRecordDecl *record = classOf(type);
  return record ? llvm::any_of(vocabularies(),
                               [&](const Vocabulary *words) {
                                 return record->getName() == words->textClass;
                               })
                : type->isPointerType() && type->getPointeeType()->isCharType();
}

std::string defaultClassOf(const FunctionDecl &function) {
  const FunctionTemplateDecl *generic = function.getDescribedFunctionTemplate();
  const auto *first =
      generic ? dyn_cast<TemplateTypeParmDecl>(generic->getTemplateParameters()->getParam(0))
              : nullptr;
  const CXXRecordDecl *type = first && first->hasDefaultArgument()
                                  ? classOf(first->getDefaultArgument().getArgument().getAsType())
                                  : nullptr;
  return type ? type->getNameAsString() : "";
}

/// The calls in its body tell what it does. Whether it does so is tried later.
void addNameHelper(const FunctionDecl &function, std::vector<NameHelper> &helpers, TestUnit &unit) {
  if (!function.getBody() || function.getNumParams() == 0 || function.getMinRequiredArguments() > 1)
    return;
  const std::set<std::string> words =
      identifiersIn(unit.textOf(function.getBody()->getSourceRange()));
  auto mentions = [&](NameList Vocabulary::*list) {
    return llvm::any_of(words, [&](const std::string &word) { return isListed(word, list); });
  };
  const std::string name = function.getNameAsString();
  if (const QualType type = function.getParamDecl(0)->getType();
      type->isPointerType() && classOf(type) &&
      llvm::is_contained({ClassKind::Widget, ClassKind::Window}, kindOfClass(classOf(type))) &&
      isListed(StringRef(name).lower(), "click* press* push* tap* *click") &&
      mentions(&Vocabulary::clicks))
    helpers.push_back({NameHelper::ClicksWidget, name, false, describeClass(*classOf(type))});
  if (!takesText(function))
    return;
  if (!mentions(&Vocabulary::lookups) && llvm::none_of(helpers, [&](const NameHelper &helper) {
        return helper.does == NameHelper::Finds && words.contains(helper.name);
      }))
    return;
  const QualType result = function.getReturnType();
  if (mentions(&Vocabulary::triggers))
    helpers.push_back({NameHelper::Triggers, name});
  else if (mentions(&Vocabulary::clicks))
    helpers.push_back({NameHelper::Clicks, name});
  else if (result->isPointerType() && result->isDependentType())
    helpers.push_back(
        {NameHelper::Finds, name, /*takesClass=*/true, nullptr, defaultClassOf(function)});
  else if (result->isPointerType() && classOf(result))
    helpers.push_back({NameHelper::Finds, name, false, describeClass(*classOf(result))});
}

/// What a call without arguments gives, and none of its accessors.
std::optional<Variable> describeResult(const std::string &name, const FunctionDecl &function,
                                       TestUnit &unit) {
  std::optional<Variable> variable = describeVariable(name + "()", function.getReturnType(), unit);
  if (variable) {
    variable->handles.resize(1);
    variable->startsWithObject = false;
  }
  return variable;
}

} // namespace

void findSurroundings(const FunctionDecl &function, llvm::ArrayRef<const NamedDecl *> ofFile,
                      llvm::ArrayRef<const NamedDecl *> senders, TestFunction &described,
                      TestUnit &unit) {
  std::vector<const NamedDecl *> visible;
  if (const auto *method = dyn_cast<CXXMethodDecl>(&function))
    collectMembers(*method->getParent(), /*isOwn=*/true, unit, visible);
  for (const NamedDecl *member : visible)
    described.members.insert(member->getNameAsString());
  for (const NamedDecl *global : ofFile) {
    const DeclContext *scope = global->getDeclContext();
    while (isa<NamespaceDecl>(scope) && cast<NamespaceDecl>(scope)->isAnonymousNamespace())
      scope = scope->getParent();
    if (scope->isFileContext() && scope->Encloses(function.getDeclContext()) &&
        unit.sources.isBeforeInTranslationUnit(global->getLocation(), function.getLocation()))
      visible.push_back(global);
  }

  std::set<std::string> hidden;
  for (const Place &place : described.places)
    hidden.insert(place.statement.declared.begin(), place.statement.declared.end());
  for (const NamedDecl *declaration : visible) {
    const std::string name = declaration->getNameAsString();
    if (!declaration->getIdentifier() || !hidden.insert(name).second)
      continue;
    described.identifiers.insert(name);
    described.outerNames.insert(name);
    std::optional<Variable> variable;
    if (const FunctionDecl *helper = declaration->getAsFunction()) {
      addNameHelper(helper->getDefinition() ? *helper->getDefinition() : *helper, described.helpers,
                    unit);
      // An object that a helper gives may be a new one each time.
      if (helper->getMinRequiredArguments() == 0 && !helper->isTemplated() &&
          helper->getDefinition() && onlyReads(*helper->getDefinition()) &&
          (helper->getReturnType()->isPointerType() ||
           !derivesFrom(classOf(helper->getReturnType()), &Vocabulary::rootClasses)))
        variable = describeResult(name, *helper, unit);
    } else if (isa<FieldDecl, VarDecl>(declaration) &&
               !cast<ValueDecl>(declaration)->getType().isConstQualified()) {
      variable = describeVariable(name, cast<ValueDecl>(declaration)->getType(), unit);
    }
    if (variable)
      described.places.front().variables.push_back(std::move(*variable));
  }
  for (const NamedDecl *sender : senders)
    if (unit.sources.isBeforeInTranslationUnit(sender->getLocation(), function.getLocation()))
      if (auto variable =
              describeResult(sender->getQualifiedNameAsString(), *sender->getAsFunction(), unit)) {
        variable->handles.front().callee = sender->getQualifiedNameAsString();
        described.places.front().variables.push_back(std::move(*variable));
      }
}

} // namespace guimut
