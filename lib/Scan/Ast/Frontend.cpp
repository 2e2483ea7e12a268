#include "Scan/Ast/Frontend.h"

#include "Scan/Ast/Compiler.h"
#include "Scan/Ast/Matchers.h"
#include "Scan/Ast/Preamble.h"
#include "Scan/Ast/Unit.h"
#include "Scan/InactiveCode.h"
#include "Scan/Vocabulary.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

namespace guimut {
namespace {

using namespace clang;

class DirectiveRecorder : public PPCallbacks {
public:
  explicit DirectiveRecorder(Unit &unit) : unit(unit) {}

  void InclusionDirective(SourceLocation hash, const Token &, StringRef, bool, CharSourceRange,
                          OptionalFileEntryRef, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    unit.outlines.addInclude(hash);
  }

  void Endif(SourceLocation end, SourceLocation start) override {
    unit.outlines.addConditional(start, end);
  }

  void SourceRangeSkipped(SourceRange range, SourceLocation) override {
    const std::string *file = unit.projectFile(range.getBegin());
    if (!file || !unit.scope.selected.contains(*file))
      return;
    const auto [id, begin] = unit.sources.getDecomposedLoc(range.getBegin());
    noteInactiveSites(
        *file, unit.sources.getLineNumber(id, begin),
        unit.sources.getBufferData(id).slice(begin, unit.sources.getFileOffset(range.getEnd())),
        unit.result);
  }

private:
  Unit &unit;
};

class SiteConsumer : public ASTConsumer {
public:
  SiteConsumer(CompilerInstance &compiler, const ParseScope &scope, ParseResult &result)
      : compiler(compiler), unit(compiler.getASTContext(), scope, result) {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<DirectiveRecorder>(unit));
  }

  /// Bodies outside the project hold no sites, and are most of what a compiler parses.
  bool shouldSkipFunctionBody(Decl *function) override {
    const auto *named = dyn_cast<NamedDecl>(function);
    if (named && named->getIdentifier() && isListed(named->getName(), &Vocabulary::formFunctions))
      return false;
    return !unit.projectFile(function->getLocation());
  }

  void HandleTranslationUnit(ASTContext &ast) override {
    if (compiler.getDiagnostics().hasErrorOccurred())
      return unit.result.sites.clear();
    std::vector<Decl *> own;
    for (Decl *declaration : ast.getTranslationUnitDecl()->noload_decls())
      if (const std::string *file = unit.projectFile(declaration->getLocation())) {
        unit.result.facts.insert(fact::isParsed(*file));
        own.push_back(declaration);
        unit.outlines.addDeclaration(declaration->getSourceRange());
      }
    ast.setTraversalScope(own);
    if (unit.findToolkit(compiler.getPreprocessor()))
      matchSites(unit);
    else
      matchFacts(unit);
    if (unit.scope.expressions)
      matchExpressions(unit);
  }

private:
  CompilerInstance &compiler;
  Unit unit;
};

class SiteAction : public ASTFrontendAction {
public:
  SiteAction(const ParseScope &scope, const Preamble *preamble)
      : scope(scope), preamble(preamble) {}

  ParseResult result;
  bool preambleFits = false;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    if (preamble)
      preamble->watch(compiler.getPreprocessor(), preambleFits);
    return std::make_unique<SiteConsumer>(compiler, scope, result);
  }

  void EndSourceFileAction() override {
    std::set<std::string> read;
    addFilesRead(getCompilerInstance().getSourceManager(), read);
    for (const std::string &file : read)
      result.inputs.insert(scope.project.originalOf(file));
  }

  const ParseScope &scope;
  const Preamble *preamble;
};

} // namespace

ParseResult parseFile(const ParseCommand &command, const ParseScope &scope,
                      const Preamble *preamble) {
  GeneratedFiles::Use generated;
  const auto disk = scope.generated.fileSystem(command, generated);
  SiteAction action(scope, preamble);
  const std::string errors = runClang(command, preamble ? preamble->layOver(disk) : disk, action,
                                      [&](CompilerInvocation &invocation) {
                                        if (preamble)
                                          Preamble::load(invocation);
                                      });
  if (preamble && (!action.preambleFits || !errors.empty()))
    return parseFile(command, scope, nullptr);

  ParseResult &result = action.result;
  if (preamble)
    result.inputs.insert(preamble->inputs.begin(), preamble->inputs.end());
  for (const std::string &form : generated.forms)
    result.inputs.insert(scope.project.root() / form);
  if (!errors.empty())
    result.errors = generated.problems + scope.project.withOwnPaths(errors);
  return std::move(result);
}

} // namespace guimut
