#include "Scan/Scan.h"

#include "Scan/Ast/Frontend.h"
#include "Scan/Merge.h"
#include "Scan/ParseCache.h"
#include "Scan/Preambles.h"
#include "Scan/ScanPlan.h"
#include "Scan/ScriptScanner.h"
#include "Scan/Selection.h"
#include "Scan/ToolkitScanner.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ThreadPool.h"

namespace guimut {
namespace {

std::vector<ParseResult> parseAll(const ScanRequest &request, const ScanPlan &plan,
                                  ProjectFiles &project, const ParseScope &scope) {
  ParseCache cache(request, scope.selected);
  std::vector<ParseResult> parses(plan.commands.size());
  std::vector<const ParseCommand *> stale;
  for (auto [command, parse] : llvm::zip(plan.commands, parses))
    if (std::optional<ParseResult> kept = cache.load(command))
      parse = std::move(*kept);
    else
      stale.push_back(&command);
  // Files with the same flags follow each other, so few preambles are in memory at a time.
  std::ranges::sort(stale, {},
                    [](const ParseCommand *one) { return std::tie(one->flags, one->file); });

  if (request.onProgress)
    request.onProgress(0, stale.size());
  Preambles preambles(project, stale);
  std::mutex progressMutex;
  size_t done = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(request.jobs));
  for (const ParseCommand *command : stale)
    pool.async([&, command] {
      ParseResult &parse = parses[command - plan.commands.data()];
      parse = parseFile(*command, scope, preambles.take(*command, scope).get());
      cache.store(*command, parse);
      parse.inputs.clear();
      const std::lock_guard lock(progressMutex);
      if (request.onProgress)
        request.onProgress(++done, stale.size());
    });
  pool.wait();
  return parses;
}

using ScriptParses = std::map<std::string, ParseResult>;

/// Takes the scripts out of `files`.
llvm::Expected<ScriptParses> parseScripts(const ScanRequest &request, ProjectFiles &project,
                                          std::set<std::string> &files,
                                          std::vector<std::string> &notes) {
  std::map<const ScriptScanner *, std::set<std::string>> byLanguage;
  std::erase_if(files, [&](const std::string &file) {
    const ScriptScanner *scanner = scriptScannerOf(file);
    return scanner && byLanguage[scanner].insert(file).second;
  });
  ScriptParses all;
  for (const auto &[scanner, scripts] : byLanguage) {
    if (llvm::Error missing = scanner->checkInstalled()) {
      notes.push_back(counted(scripts.size(), scanner->extension().str() + " file") +
                      " got no mutants: " + toString(std::move(missing)));
      continue;
    }
    llvm::Expected<ScriptParses> parses = scanner->parse(request, project, scripts);
    if (!parses)
      return parses;
    all.merge(*parses);
  }
  return all;
}

ScanResult runPlan(const ScanRequest &request, ScanPlan plan, ProjectFiles &project,
                   const ParseScope &scope, const ScriptParses &scripts) {
  ScanResult result;
  result.skipped = std::move(plan.skipped);
  result.notes = std::move(plan.notes);
  std::vector<ParseResult> parses = parseAll(request, plan, project, scope);
  for (const auto &[file, parse] : scripts) {
    plan.commands.push_back({project.root() / file, {}, {}});
    parses.push_back(parse);
  }
  for (auto [command, parse] : llvm::zip(plan.commands, parses)) {
    const std::string file = scope.project.nameOf(command.file).value_or(command.file);
    if (parse.errors.empty())
      ++result.parsedFiles;
    else if (command.mayFail)
      result.skipped.push_back(
          {{file, 1, 1, 1, 1}, "no source includes this header, and it does not parse alone", ""});
    else
      result.failures.push_back({file, parse.errors});
    if (!parse.toolkitHeader.empty())
      result.toolkitHeaders.insert(parse.toolkitHeader);
  }

  MergedSites merged = mergeParses(std::move(parses), project);
  result.sites = std::move(merged.sites);
  result.handlers = std::move(merged.handlers);
  llvm::append_range(result.skipped, merged.skipped);
  for (const std::string &file : scope.selected)
    if (const MarkupFormat *format = markupFormatOf(file);
        format && !merged.facts.contains(fact::isUsed(file)))
      result.skipped.push_back({{file, 1, 1, 1, 1}, format->whyUnused.str(), ""});
  return result;
}

} // namespace

llvm::Expected<ScanResult> scan(const ScanRequest &request) {
  ProjectFiles project(request);
  llvm::Expected<Selection> selection = selectFiles(request, project);
  if (!selection)
    return selection.takeError();
  std::set<std::string> code = selection->files;
  llvm::Expected<ScriptParses> scripts = parseScripts(request, project, code, selection->notes);
  if (!scripts)
    return scripts.takeError();
  ScanResult result;
  if (!selection->files.empty()) {
    GeneratedFiles generated(project, request.generatedInCopy);
    const ParseScope scope{project, code, generated, request.expressions, request.behaviour};
    llvm::Expected<ScanPlan> plan =
        code.empty() ? ScanPlan() : planScan(request, project, code, std::nullopt);
    if (!plan)
      return plan.takeError();
    const std::optional<Toolkit> fallback = plan->fallback;
    result = runPlan(request, std::move(*plan), project, scope, *scripts);
    if (fallback && !result.failures.empty()) {
      plan = planScan(request, project, code, fallback);
      if (!plan)
        return plan.takeError();
      if (ScanResult retry = runPlan(request, std::move(*plan), project, scope, *scripts);
          retry.failures.size() < result.failures.size())
        result = std::move(retry);
    }
  }
  llvm::append_range(result.notes, selection->notes);
  result.files = std::move(selection->files);
  return result;
}

} // namespace guimut
