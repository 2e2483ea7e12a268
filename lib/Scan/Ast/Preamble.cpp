#include "Scan/Ast/Preamble.h"

#include "Scan/Ast/Compiler.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"

namespace guimut {
namespace {

using namespace clang;

// These exist only in memory, so an interrupted scan leaves nothing behind.
constexpr const char *preambleSource = "/guimut-preamble/empty.cpp";
constexpr const char *preambleFile = "/guimut-preamble/precompiled";

class PrecompileAction : public GeneratePCHAction {
public:
  explicit PrecompileAction(Preamble &preamble) : preamble(preamble) {}

  const std::shared_ptr<PCHBuffer> buffer = std::make_shared<PCHBuffer>();

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    return std::make_unique<PCHGenerator>(compiler.getPreprocessor(), compiler.getModuleCache(),
                                          preambleFile, "", buffer,
#if LLVM_VERSION_MAJOR >= 22
                                          compiler.getCodeGenOpts(),
#endif
                                          ArrayRef<std::shared_ptr<ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    addFilesRead(getCompilerInstance().getSourceManager(), preamble.inputs);
    for (const auto &entry : getCompilerInstance().getPreprocessor().getIdentifierTable())
      preamble.names.insert(entry.getKey());
  }

  Preamble &preamble;
};

class FitCheck : public PPCallbacks {
public:
  FitCheck(const Preamble &preamble, Preprocessor &preprocessor, bool &fits)
      : preamble(preamble), sources(preprocessor.getSourceManager()),
        header(preprocessor.getFileManager().getOptionalFileRef(preamble.header.native())),
        fits(fits) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef, bool, CharSourceRange,
                          OptionalFileEntryRef file, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    fits |= !spoilt && file && file == header;
  }

  void MacroDefined(const Token &name, const MacroDirective *) override { changes(name); }
  void MacroUndefined(const Token &name, const MacroDefinition &, const MacroDirective *) override {
    changes(name);
  }

  void Ifdef(SourceLocation, const Token &name, const MacroDefinition &macro) override {
    asks(name, macro);
  }
  void Ifndef(SourceLocation, const Token &name, const MacroDefinition &macro) override {
    asks(name, macro);
  }
  void Defined(const Token &name, const MacroDefinition &macro, SourceRange) override {
    asks(name, macro);
  }

private:
  bool isFromFlags(SourceLocation place) const {
    return sources.isWrittenInBuiltinFile(place) || sources.isWrittenInCommandLineFile(place);
  }

  bool matters(const Token &name) const {
    return !fits && !sources.isInSystemHeader(name.getLocation()) &&
           !isFromFlags(name.getLocation());
  }

  void changes(const Token &name) {
    spoilt |= matters(name) && preamble.names.contains(name.getIdentifierInfo()->getName());
  }

  void asks(const Token &name, const MacroDefinition &macro) {
    if (!macro || !matters(name))
      return;
    const SourceLocation definition = macro.getMacroInfo()->getDefinitionLoc();
    spoilt |= definition.isValid() && sources.isLoadedSourceLocation(definition) &&
              !isFromFlags(definition);
  }

  const Preamble &preamble;
  const SourceManager &sources;
  OptionalFileEntryRef header;
  bool &fits;
  bool spoilt = false;
};

} // namespace

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
Preamble::layOver(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) const {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFile(preambleSource, 0, llvm::MemoryBuffer::getMemBuffer(""));
  memory->addFileNoOwn(preambleFile, 0, {StringRef(bytes.data(), bytes.size()), preambleFile});
  auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(disk));
  both->pushOverlay(memory);
  return both;
}

void Preamble::load(CompilerInvocation &invocation) {
  PreprocessorOptions &options = invocation.getPreprocessorOpts();
  options.ImplicitPCHInclude = preambleFile;
  options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

void Preamble::watch(Preprocessor &preprocessor, bool &fits) const {
  preprocessor.addPPCallbacks(std::make_unique<FitCheck>(*this, preprocessor, fits));
}

std::shared_ptr<const Preamble> precompile(const fs::path &header, const ParseCommand &user,
                                           const ParseScope &scope) {
  auto preamble = std::make_shared<Preamble>();
  preamble->header = header;
  const ParseCommand command{preambleSource, user.folder, user.flags};
  GeneratedFiles::Use generated;
  PrecompileAction action(*preamble);
  const std::string errors =
      runClang(command, preamble->layOver(scope.generated.fileSystem(command, generated)), action,
               [&](CompilerInvocation &invocation) {
                 invocation.getPreprocessorOpts().Includes = {header};
                 invocation.getPreprocessorOpts().MacroIncludes.clear();
               });
  // The bodies that were skipped must hold no site.
  auto isOwn = [&](const std::string &file) { return scope.project.nameOf(file).has_value(); };
  if (!errors.empty() || !action.buffer->IsComplete || llvm::any_of(preamble->inputs, isOwn))
    return nullptr;
  preamble->bytes = std::move(action.buffer->Data);
  return preamble;
}

} // namespace guimut
