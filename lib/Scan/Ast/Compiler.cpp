#include "Scan/Ast/Compiler.h"

#include "Scan/GeneratedFiles.h"

#include "clang/Basic/Stack.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#endif

namespace guimut {

using namespace clang;

static std::vector<const char *> commandLine(const ParseCommand &command) {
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

namespace {

/// Holds what Clang 19 and 22 set up in different ways.
struct Frontend {
  explicit Frontend(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);
  std::unique_ptr<CompilerInstance> makeCompiler(std::shared_ptr<CompilerInvocation> invocation);

  std::string diagnostics;
  llvm::raw_string_ostream stream{diagnostics};
#if LLVM_VERSION_MAJOR < 22
  TextDiagnosticPrinter printer{stream, new DiagnosticOptions};
#else
  DiagnosticOptions style;
  TextDiagnosticPrinter printer{stream, style};
#endif
  CreateInvocationOptions options;
};

Frontend::Frontend(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files) {
  options.VFS = std::move(files);
#if LLVM_VERSION_MAJOR < 22
  options.Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions, &printer, false);
#else
  options.Diags = CompilerInstance::createDiagnostics(*options.VFS, style, &printer, false);
#endif
}

std::unique_ptr<CompilerInstance>
Frontend::makeCompiler(std::shared_ptr<CompilerInvocation> invocation) {
#if LLVM_VERSION_MAJOR < 22
  auto compiler = std::make_unique<CompilerInstance>();
  compiler->setInvocation(std::move(invocation));
  compiler->createDiagnostics(&printer, false);
  compiler->createFileManager(options.VFS);
#else
  auto compiler = std::make_unique<CompilerInstance>(std::move(invocation));
  compiler->setVirtualFileSystem(options.VFS);
  compiler->createDiagnostics(&printer, false);
  compiler->createFileManager();
#endif
  compiler->setVerboseOutputStream(llvm::nulls());
  return compiler;
}

} // namespace

std::string runClang(const ParseCommand &command,
                     llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, FrontendAction &action,
                     llvm::function_ref<void(CompilerInvocation &)> adjust) {
  noteBottomOfStack();
  Frontend frontend(std::move(files));
  if (std::shared_ptr<CompilerInvocation> invocation =
          createInvocation(commandLine(command), frontend.options)) {
    invocation->getFrontendOpts().SkipFunctionBodies = true;
    invocation->getFrontendOpts().DisableFree = false;
    adjust(*invocation);
    frontend.makeCompiler(std::move(invocation))->ExecuteAction(action);
  }
  return frontend.printer.getNumErrors() > 0 ? frontend.diagnostics : "";
}

void addFilesRead(const SourceManager &sources, std::set<std::string> &files) {
  for (auto file = sources.fileinfo_begin(); file != sources.fileinfo_end(); ++file)
    files.insert(file->first.getName().str());
}

} // namespace guimut
