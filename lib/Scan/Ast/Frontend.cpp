#include "Scan/Ast/Frontend.h"

#include "Scan/Ast/Matchers.h"
#include "Scan/Ast/Unit.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/Stack.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace guimut {
namespace {

using namespace clang;

class DirectiveRecorder : public PPCallbacks {
public:
  explicit DirectiveRecorder(FileOutlines &outlines) : outlines(outlines) {}

  void InclusionDirective(SourceLocation hash, const Token &, StringRef, bool, CharSourceRange,
                          OptionalFileEntryRef, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    outlines.addInclude(hash);
  }

  void Endif(SourceLocation end, SourceLocation start) override {
    outlines.addConditional(start, end);
  }

private:
  FileOutlines &outlines;
};

class SiteConsumer : public ASTConsumer {
public:
  SiteConsumer(CompilerInstance &compiler, const ParseScope &scope, Findings &findings)
      : compiler(compiler), unit(compiler.getASTContext(), scope, findings) {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<DirectiveRecorder>(unit.outlines));
  }

  /// Bodies outside the project hold no sites, and are most of what a compiler parses.
  bool shouldSkipFunctionBody(Decl *function) override {
    const auto *named = dyn_cast<NamedDecl>(function);
    if (named && named->getIdentifier() && named->getName() == "setupUi")
      return false;
    return !unit.projectFile(function->getLocation());
  }

  void HandleTranslationUnit(ASTContext &ast) override {
    if (compiler.getDiagnostics().hasErrorOccurred())
      return;
    std::vector<Decl *> own;
    for (Decl *declaration : ast.getTranslationUnitDecl()->decls())
      if (unit.projectFile(declaration->getLocation())) {
        own.push_back(declaration);
        unit.outlines.addDeclaration(declaration->getSourceRange());
      }
    ast.setTraversalScope(own);
    if (unit.findToolkit(compiler.getPreprocessor().isMacroDefined("QT_WIDGETS_LIB"),
                         compiler.getPreprocessor().isMacroDefined("QT_VERSION_MAJOR") ? qtMajor()
                                                                                       : 0))
      matchSites(unit);
  }

private:
  unsigned qtMajor() const {
    Preprocessor &preprocessor = compiler.getPreprocessor();
    const MacroInfo *macro =
        preprocessor.getMacroInfo(preprocessor.getIdentifierInfo("QT_VERSION_MAJOR"));
    return preprocessor.getSpelling(macro->getReplacementToken(0)) == "5" ? 5 : 6;
  }

  CompilerInstance &compiler;
  Unit unit;
};

class SiteAction : public ASTFrontendAction {
public:
  SiteAction(const ParseScope &scope, Findings &findings) : scope(scope), findings(findings) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    return std::make_unique<SiteConsumer>(compiler, scope, findings);
  }

  void EndSourceFileAction() override {
    const SourceManager &sources = getCompilerInstance().getSourceManager();
    for (auto file = sources.fileinfo_begin(); file != sources.fileinfo_end(); ++file)
      findings.inputs.insert(file->first.getName().str());
  }

  const ParseScope &scope;
  Findings &findings;
};

std::vector<const char *> commandLine(const ParseCommand &command) {
  // Warnings are the business of the project's own compiler, also those that Clang makes errors.
  std::vector<const char *> words = {
      "clang++", "-fsyntax-only",   "-resource-dir",   GUIMUT_CLANG_RESOURCES,
      "-fPIC",   "-Wno-everything", "-ferror-limit=5", "-fno-spell-checking"};
  for (const std::string &flag : command.flags)
    words.push_back(flag.c_str());
  words.insert(words.end(),
               {"-idirafter", GeneratedFiles::searchFolder, "-xc++", command.file.c_str()});
  return words;
}

} // namespace

Findings parseFile(const ParseCommand &command, const ParseScope &scope) {
  noteBottomOfStack();
  Findings findings;
  GeneratedFiles::Use generated;
  std::string diagnostics;
  llvm::raw_string_ostream stream(diagnostics);
  TextDiagnosticPrinter printer(stream, new DiagnosticOptions);

  CreateInvocationOptions options;
  options.VFS = scope.generated.fileSystem(command, generated);
  options.Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions, &printer, false);
  if (std::shared_ptr<CompilerInvocation> invocation =
          createInvocation(commandLine(command), options)) {
    invocation->getFrontendOpts().SkipFunctionBodies = true;
    invocation->getFrontendOpts().DisableFree = false;
    CompilerInstance compiler;
    compiler.setInvocation(std::move(invocation));
    compiler.createDiagnostics(&printer, false);
    compiler.createFileManager(options.VFS);
    compiler.setVerboseOutputStream(llvm::nulls());
    SiteAction action(scope, findings);
    compiler.ExecuteAction(action);
  }

  for (const std::string &form : generated.forms)
    findings.inputs.insert(scope.project.root() / form);
  if (printer.getNumErrors() > 0)
    findings.errors = generated.problems + diagnostics;
  return findings;
}

} // namespace guimut
