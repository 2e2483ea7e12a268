#include "Scan/Ast/SiteBuilder.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/Types.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/ParentMapContext.h"

namespace guimut {

using namespace clang;

DynTypedNode parentOf(const DynTypedNode &node, ASTContext &ast) {
  const DynTypedNodeList parents = ast.getParents(node);
  return parents.empty() ? DynTypedNode() : parents[0];
}

DynTypedNode aboveCleanUps(const Expr &code, ASTContext &ast) {
  DynTypedNode above = parentOf(DynTypedNode::create(code), ast);
  while (above.get<FullExpr>() || above.get<CXXBindTemporaryExpr>())
    above = parentOf(above, ast);
  return above;
}

std::string scopedName(const Decl &declaration) {
  std::string name;
  for (const Decl *scope = &declaration; !isa<TranslationUnitDecl>(scope);
       scope = cast<Decl>(scope->getDeclContext())) {
    const auto *named = dyn_cast<NamedDecl>(scope);
    const auto *method = dyn_cast<CXXMethodDecl>(scope);
    if (!named || (method && method->getParent()->isLambda()) ||
        (isa<NamespaceDecl>(scope) && isToolkitNamespace(*cast<NamespaceDecl>(scope))))
      continue;
    if (isa<CXXConstructorDecl>(named))
      named = method->getParent();
    if (!named->getDeclName().isEmpty())
      name = named->getNameAsString() + (name.empty() ? "" : "::") + name;
  }
  return name;
}

static bool isUnevaluated(const DynTypedNode &node) {
  return node.get<DecltypeTypeLoc>() || node.get<TypeOfExprTypeLoc>() ||
         node.get<UnaryExprOrTypeTraitExpr>() || node.get<CXXNoexceptExpr>() ||
         node.get<RequiresExpr>() || node.get<StaticAssertDecl>();
}

SiteBuilder::SiteBuilder(Unit &unit, const DynTypedNode &node, std::string kind, unsigned roles)
    : unit(unit) {
  found.kind = std::move(kind);
  found.site.toolkit = unit.toolkit;
  found.site.roles = roles;
  reportAt(node.get<Stmt>() ? wholeRange(*node.get<Stmt>()) : node.getSourceRange());

  bool inFunction = false;
  for (DynTypedNode above = node; !above.getNodeKind().isNone() && !inFunction;
       above = parentOf(above, unit.ast)) {
    if (isUnevaluated(above))
      skip("never evaluated");
    const auto *owner = above.get<DeclaratorDecl>();
    if (!owner || (isa<VarDecl>(owner) && cast<VarDecl>(owner)->isLocalVarDeclOrParm()))
      continue;
    const auto *method = dyn_cast<CXXMethodDecl>(owner);
    if (method && method->getParent()->isLambda())
      continue;
    found.site.function = scopedName(*owner);
    if (const auto *type = dyn_cast<CXXRecordDecl>(owner->getDeclContext()))
      found.site.owner = scopedName(*type);
    inFunction = true;
    // A variable at file scope may be a whole table of listeners.
    if (isa<FunctionDecl>(owner))
      found.site.context = {unit.locate(owner->getSourceRange())};
    if (const auto *function = dyn_cast<FunctionDecl>(owner); function && function->isConstexpr())
      skip("inside a constexpr function");
  }
  if (!unit.whyNoGui.empty() && roles != Role::Computation)
    skip(unit.whyNoGui);
}

void SiteBuilder::reportAt(SourceRange range) {
  found.site.location = unit.locate(range);
  found.tokens = digest(unit.text(range, /*spaced=*/false));
}

void SiteBuilder::reportAt(const Markup &markup, pugi::xml_node element, std::string owner,
                           const std::string &identity) {
  // The code that sets the form up still counts, but not all its function.
  found.site.context = {found.site.location, markup.whole()};
  found.site.location = markup.locate(element);
  found.site.function = found.site.owner = std::move(owner);
  found.tokens = digest(identity);
  for (pugi::xml_node above = element.parent(); above && found.site.parentWidget.empty();
       above = above.parent())
    if (StringRef(above.name()) == element.name())
      found.site.parentWidget = above.attribute("name").value();
}

void SiteBuilder::describeWidget(std::string name, const CXXRecordDecl *type) {
  found.site.widget = std::move(name);
  if (!type)
    return;
  found.site.widgetClass = scopedName(*type);
  if (const CXXRecordDecl *base = toolkitBase(*type, unit))
    found.site.toolkitClass = base->getName();
  if (kindOfClass(type) == ClassKind::Item)
    found.site.subject = Subject::Item;
}

void SiteBuilder::describeListener(std::string sender, std::string event, std::string listener) {
  found.site.subject = Subject::Listener;
  found.site.widget = std::move(sender);
  unit.result.facts.insert(fact::hasListener(event));
  found.site.event = std::move(event);
  found.site.listener = std::move(listener);
}

void SiteBuilder::describeExpression(std::string text, std::string operation) {
  found.site.subject = Subject::Expression;
  found.site.toolkit = Toolkit::None;
  found.site.widget = std::move(text);
  found.site.operation = std::move(operation);
}

Edit *SiteBuilder::addEdit(SourceRange range) {
  const SourceManager &sources = unit.sources;
  const CharSourceRange bytes = unit.written(range);
  if (bytes.isInvalid()) {
    belongsToToolkit = !unit.projectFile(sources.getSpellingLoc(range.getBegin())) &&
                       !unit.projectFile(sources.getSpellingLoc(range.getEnd()));
    skip("inside a macro definition");
    return nullptr;
  }
  const std::string *file = unit.projectFile(bytes.getBegin());
  const SourceLocation point = unit.outlines.includePointFor(bytes.getBegin());
  if (!file || point.isInvalid()) {
    skip("its code is outside the project's files");
    return nullptr;
  }
  Site &site = found.site;
  if (const IncludePoint include{*unit.projectFile(point), sources.getFileOffset(point)};
      !llvm::is_contained(site.includePoints, include))
    site.includePoints.push_back(include);
  site.edits.push_back({*file, sources.getFileOffset(bytes.getBegin()),
                        sources.getFileOffset(bytes.getEnd()), "", "", false});
  return &site.edits.back();
}

/// Whether the range starts and ends in different branches of the preprocessor's conditionals.
static bool straddlesConditional(ArrayRef<Token> tokens) {
  int depth = 0;
  for (size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at - 1].isNot(tok::hash) || tokens[at].isNot(tok::raw_identifier))
      continue;
    const StringRef directive = tokens[at].getRawIdentifier();
    if (depth == 0 && (directive.starts_with("el") || directive.starts_with("endif")))
      return true;
    depth += directive.starts_with("if") - directive.starts_with("endif");
  }
  return depth != 0;
}

void SiteBuilder::wrap(SourceRange range, std::string prefix, std::string suffix) {
  if (straddlesConditional(unit.tokens(range)))
    skip("split by #if");
  if (Edit *edit = addEdit(range)) {
    edit->prefix = std::move(prefix);
    edit->suffix = std::move(suffix);
  }
}

void SiteBuilder::wrapClosely(SourceRange range, std::string prefix, std::string suffix) {
  wrap(range, std::move(prefix), std::move(suffix));
  if (found.skipReason.empty())
    found.site.edits.back().innermost = true;
}

void SiteBuilder::replace(SourceRange range, std::string text) {
  if (Edit *edit = addEdit(range)) {
    edit->prefix = std::move(text);
    edit->dropsText = true;
  }
}

void SiteBuilder::insertAfter(SourceLocation token, std::string text) {
  if (Edit *edit = addEdit(token)) {
    edit->begin = edit->end;
    edit->prefix = std::move(text);
  }
}

std::string SiteBuilder::objectOnceMore(const MemberExpr &member) {
  if (member.isImplicitAccess())
    return "this";
  if (unit.written(objectRange(member)).isInvalid())
    skip("inside a macro definition");
  if (!canEvaluateTwice(*member.getBase()))
    skip("the object that takes it cannot be evaluated twice");
  return (member.isArrow() ? "&*(" : "&(") + unit.text(objectRange(member)) + ")";
}

void SiteBuilder::skip(StringRef reason) {
  if (found.skipReason.empty())
    found.skipReason = reason;
}

void SiteBuilder::finish() {
  // What a toolkit's own macro creates is no site of the user's.
  if (!belongsToToolkit && unit.scope.selected.contains(found.site.location.file))
    unit.result.sites.push_back(std::move(found));
}

} // namespace guimut
