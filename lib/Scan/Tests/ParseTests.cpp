#include "Scan/Ast/Compiler.h"
#include "Scan/GeneratedFiles.h"
#include "Scan/ScanPlan.h"
#include "Scan/Selection.h"
#include "Scan/Tests/TestUnit.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Support/ThreadPool.h"

namespace guimut {
namespace {

using namespace clang;

using UnitReader = llvm::function_ref<void(TestUnit &)>;

class TestConsumer : public ASTConsumer {
public:
  TestConsumer(CompilerInstance &compiler, const ProjectFiles &project, const Untested &untested,
               UnitReader read)
      : compiler(compiler), unit{compiler.getASTContext(), project, untested}, read(read) {}

  bool shouldSkipFunctionBody(Decl *function) override {
    return !unit.fileOf(function->getLocation());
  }

  void HandleTranslationUnit(ASTContext &) override {
    if (!compiler.getDiagnostics().hasErrorOccurred())
      read(unit);
  }

private:
  CompilerInstance &compiler;
  TestUnit unit;
  UnitReader read;
};

class TestParseAction : public ASTFrontendAction {
public:
  TestParseAction(const ProjectFiles &project, const Untested &untested, UnitReader read)
      : project(project), untested(untested), read(read) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    return std::make_unique<TestConsumer>(compiler, project, untested, read);
  }

  const ProjectFiles &project;
  const Untested &untested;
  UnitReader read;
};

/// Gives the errors of each.
std::vector<std::string> parseEach(llvm::ArrayRef<ParseCommand> commands,
                                   const ScanRequest &request, const ProjectFiles &project,
                                   const Untested &untested,
                                   llvm::function_ref<void(size_t, TestUnit &)> read) {
  GeneratedFiles generated(project, request.generatedInCopy);
  std::vector<std::string> errors(commands.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(request.jobs));
  for (size_t at = 0; at < commands.size(); ++at)
    pool.async([&, at] {
      GeneratedFiles::Use use;
      auto readThis = [&](TestUnit &unit) { read(at, unit); };
      TestParseAction action(project, untested, readThis);
      errors[at] = project.withOwnPaths(
          runClang(commands[at], generated.fileSystem(commands[at], use), action, [](auto &) {}));
    });
  pool.wait();
  return errors;
}

} // namespace

std::set<std::string> findTestSources(const ScanRequest &request) {
  ProjectFiles project(request);
  std::set<std::string> sources;
  for (const std::string &file : project.all())
    if (const std::string name = fs::path(file).filename();
        llvm::is_contained({FileKind::Source, FileKind::Header}, kindOfFile(file)) &&
        !isVendored(file) &&
        (isInTestFolder(file) || StringRef(name).contains_insensitive("test") ||
         name.starts_with("tst_") || usesTestLibrary(file, project)))
      sources.insert(file);
  return sources;
}

llvm::Expected<ParsedTests> parseTests(const ScanRequest &request,
                                       const std::set<std::string> &sources,
                                       const Untested &untested) {
  ProjectFiles project(request);
  std::set<std::string> units;
  llvm::copy_if(sources, std::inserter(units, units.end()),
                [](const std::string &file) { return kindOfFile(file) == FileKind::Source; });
  llvm::Expected<ScanPlan> plan = planScan(request, project, units, std::nullopt);
  if (!plan)
    return plan.takeError();
  std::vector<std::vector<TestFile>> found(plan->commands.size());
  const std::vector<std::string> errors =
      parseEach(plan->commands, request, project, untested,
                [&](size_t at, TestUnit &unit) { found[at] = findTestFunctions(sources, unit); });
  ParsedTests parsed;
  std::set<std::string> seen;
  for (auto [command, files, error] : llvm::zip(plan->commands, found, errors)) {
    if (!error.empty())
      parsed.failures.push_back({project.nameOf(command.file).value_or(command.file), error});
    for (TestFile &file : files)
      if (seen.insert(file.path).second) {
        file.root = request.root;
        file.flags = command.flags;
        parsed.files.push_back(std::move(file));
      }
  }
  return parsed;
}

std::vector<WindowClass>
parseWindowClasses(const ScanRequest &request,
                   const std::map<std::string, std::vector<std::string>> &headers,
                   const Untested &untested) {
  const ProjectFiles project(request);
  std::vector<ParseCommand> commands;
  commands.reserve(headers.size());
  for (const auto &[header, flags] : headers)
    commands.push_back({request.root / header, request.root, flags});
  std::vector<std::vector<WindowClass>> found(commands.size());
  parseEach(commands, request, project, untested, [&](size_t at, TestUnit &unit) {
    found[at] = findWindowClasses(commands[at].file.lexically_relative(request.root), unit);
  });
  std::vector<WindowClass> classes;
  for (std::vector<WindowClass> &ofHeader : found)
    llvm::append_range(classes, ofHeader);
  return classes;
}

} // namespace guimut
