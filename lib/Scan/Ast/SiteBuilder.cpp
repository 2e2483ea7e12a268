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

std::string scopedName(const Decl &declaration) {
  std::string name;
  for (const Decl *scope = &declaration; !isa<TranslationUnitDecl>(scope);
       scope = cast<Decl>(scope->getDeclContext())) {
    const auto *named = dyn_cast<NamedDecl>(scope);
    const auto *method = dyn_cast<CXXMethodDecl>(scope);
    if (!named || (method && method->getParent()->isLambda()))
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
  finding.kind = std::move(kind);
  finding.site.toolkit = unit.toolkit;
  finding.site.roles = roles;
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
    finding.site.function = scopedName(*owner);
    inFunction = true;
    if (const auto *function = dyn_cast<FunctionDecl>(owner); function && function->isConstexpr())
      skip("inside a constexpr function");
  }
  if (!unit.hasWidgets && roles != Role::Computation)
    skip("built without Qt Widgets");
}

void SiteBuilder::reportAt(SourceRange range) {
  finding.site.location = unit.locate(range);
  finding.tokens = digest(unit.text(range, /*spaced=*/false));
}

void SiteBuilder::reportAt(const Markup &markup, pugi::xml_node element, std::string owner,
                           const std::string &identity) {
  finding.site.location = markup.locate(element);
  finding.site.function = std::move(owner);
  finding.tokens = digest(identity);
}

void SiteBuilder::describeWidget(std::string name, const CXXRecordDecl *type) {
  finding.site.widget = std::move(name);
  if (!type)
    return;
  finding.site.widgetClass = scopedName(*type);
  if (const CXXRecordDecl *stock = toolkitBase(*type, unit))
    finding.site.toolkitClass = stock->getName();
  if (natureOf(type) == Nature::Item)
    finding.site.subject = Subject::Item;
}

void SiteBuilder::describeListener(std::string sender, std::string event, std::string listener) {
  finding.site.subject = Subject::Listener;
  finding.site.widget = std::move(sender);
  unit.findings.facts.insert(fact::isHeard(event));
  finding.site.event = std::move(event);
  finding.site.listener = std::move(listener);
}

void SiteBuilder::describeExpression(std::string text, std::string operation) {
  finding.site.subject = Subject::Expression;
  finding.site.toolkit = Toolkit::None;
  finding.site.widget = std::move(text);
  finding.site.operation = std::move(operation);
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
  Site &site = finding.site;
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
  if (finding.skipReason.empty())
    finding.site.edits.back().innermost = true;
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

void SiteBuilder::skip(StringRef reason) {
  if (finding.skipReason.empty())
    finding.skipReason = reason;
}

void SiteBuilder::finish() {
  // What a toolkit's own macro creates, as in wxIMPLEMENT_DYNAMIC_CLASS, is no site of the user's.
  if (!belongsToToolkit && unit.scope.selected.contains(finding.site.location.file))
    unit.findings.findings.push_back(std::move(finding));
}

} // namespace guimut
