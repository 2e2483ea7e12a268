#include "Scan/Ast/Compiler.h"

#include "Scan/GeneratedFiles.h"

#include "clang/Basic/Stack.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"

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

std::string runClang(const ParseCommand &command,
                     llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, FrontendAction &action,
                     llvm::function_ref<void(CompilerInvocation &)> adjust) {
  noteBottomOfStack();
  std::string diagnostics;
  llvm::raw_string_ostream stream(diagnostics);
  TextDiagnosticPrinter printer(stream, new DiagnosticOptions);

  CreateInvocationOptions options;
  options.VFS = std::move(files);
  options.Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions, &printer, false);
  if (std::shared_ptr<CompilerInvocation> invocation =
          createInvocation(commandLine(command), options)) {
    invocation->getFrontendOpts().SkipFunctionBodies = true;
    invocation->getFrontendOpts().DisableFree = false;
    adjust(*invocation);
    CompilerInstance compiler;
    compiler.setInvocation(std::move(invocation));
    compiler.createDiagnostics(&printer, false);
    compiler.createFileManager(options.VFS);
    compiler.setVerboseOutputStream(llvm::nulls());
    compiler.ExecuteAction(action);
  }
  return printer.getNumErrors() > 0 ? diagnostics : "";
}

void addFilesRead(const SourceManager &sources, std::set<std::string> &files) {
  for (auto file = sources.fileinfo_begin(); file != sources.fileinfo_end(); ++file)
    files.insert(file->first.getName().str());
}

} // namespace guimut
