#include "Scan/ScanPlan.h"

#include "Scan/GuessedFlags.h"
#include "Scan/ToolkitScanner.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

/// Commands by the project's name for their file; a unity file keeps its absolute path.
using Candidates = std::map<std::string, ParseCommand>;

bool mayLoad(const MarkupFormat &format, ProjectFiles &project,
             const std::set<std::string> &files) {
  return !format.loaderHeader.empty() && llvm::any_of(files, [&](const std::string &file) {
    return llvm::any_of(project.includeLines(file),
                        [&](const IncludeLine &line) { return line.name == format.loaderHeader; });
  });
}

/// Chooses the selected sources, then others for the headers, forms and resources that those do
/// not reach. Leaves in `unreached` what nothing reaches.
std::set<std::string> chooseUnits(const Candidates &candidates, ProjectFiles &project,
                                  std::set<std::string> &unreached) {
  std::set<std::string> chosen;
  for (const std::string &file : unreached)
    if (candidates.contains(file))
      chosen.insert(file);
  // A source that only declares a form's member does not set the form up.
  auto needsEveryUser = [](const std::string &file) {
    return kindOfFile(file) == FileKind::Markup;
  };
  auto reachedBy = [&](const std::string &unit) {
    std::set<std::string> reached = project.reachedFrom(unit);
    for (const ToolkitScanner *scanner : toolkitScanners())
      if (const MarkupFormat *format = scanner->markupFormat();
          format && mayLoad(*format, project, reached))
        for (const std::string &file : unreached)
          if (markupFormatOf(file) == format)
            reached.insert(file);
    return reached;
  };
  for (const std::string &unit : chosen)
    for (const std::string &file : reachedBy(unit))
      unreached.erase(file);

  std::set<std::string> used;
  for (const std::string &unit : llvm::make_first_range(candidates)) {
    if (unreached.empty())
      break;
    for (const std::string &file : reachedBy(unit)) {
      if (!unreached.contains(file))
        continue;
      chosen.insert(unit);
      if (needsEveryUser(file))
        used.insert(file);
      else
        unreached.erase(file);
    }
  }
  std::erase_if(unreached, [&](const std::string &file) { return used.contains(file); });
  return chosen;
}

llvm::Expected<ScanPlan> planFromDatabase(const ScanRequest &request, ProjectFiles &project,
                                          std::set<std::string> unreached) {
  llvm::Expected<std::vector<ParseCommand>> commands = readCompileDatabase(request);
  if (!commands)
    return commands.takeError();
  Candidates candidates;
  for (ParseCommand &command : *commands) {
    const std::optional<std::string> name = project.nameOf(command.file);
    if (name || command.file.filename().native().starts_with("unity_"))
      candidates.emplace(name.value_or(command.file), std::move(command));
  }
  ScanPlan plan;
  for (const std::string &unit : chooseUnits(candidates, project, unreached))
    plan.commands.push_back(candidates.at(unit));
  for (const std::string &file : unreached)
    if (kindOfFile(file) == FileKind::Source)
      plan.skipped.push_back(
          {{file, 1, 1, 1, 1}, "the compile database does not build this file", ""});
  return plan;
}

llvm::Expected<ScanPlan> planByGuessing(const ScanRequest &request, ProjectFiles &project,
                                        std::set<std::string> unreached,
                                        std::optional<Toolkit> forced) {
  Candidates candidates;
  for (const std::string &file : project.all())
    if (kindOfFile(file) == FileKind::Source)
      candidates[file];
  // A source that another includes is parsed there.
  for (const std::string &file : unreached)
    for (const IncludeLine &line : project.includeLines(file))
      if (kindOfFile(line.name) == FileKind::Source)
        candidates.erase((fs::path(file).parent_path() / line.name).lexically_normal());
  std::set<std::string> units = chooseUnits(candidates, project, unreached);
  for (const std::string &file : unreached)
    if (kindOfFile(file) == FileKind::Header)
      units.insert(file);

  ScanPlan plan;
  ToolkitGuess guess;
  if (toolkitOfFlags(parsingFlags(request.flags, fs::current_path())) == Toolkit::None)
    if (llvm::Error failure = guessToolkits(project, units, forced).moveInto(guess))
      return failure;
  for (const Toolkit version : guess.toolkits) {
    const ToolkitPackage package = scannerOf(version).packageOf(version);
    plan.notes.push_back(std::string("no compile database; assuming ") + package.title + " as " +
                         package.flagsProgram +
                         " describes it (-p BUILD_DIR gives the real flags)");
  }
  plan.fallback = guess.fallback;
  for (const std::string &unit : units) {
    ParseCommand command{project.root() / unit, project.root(), guess.flags};
    llvm::append_range(command.flags, guessIncludeFlags(project, unit));
    command.mayFail =
        kindOfFile(unit) == FileKind::Header && !llvm::is_contained(request.paths, unit);
    plan.commands.push_back(std::move(command));
  }
  return plan;
}

llvm::Expected<ScanPlan> choosePlan(const ScanRequest &request, ProjectFiles &project,
                                    const std::set<std::string> &selected,
                                    std::optional<Toolkit> forced) {
  if (request.database) {
    llvm::Expected<ScanPlan> plan = planFromDatabase(request, project, selected);
    if (!plan || !plan->commands.empty())
      return plan;
    if (!request.databaseWasFound)
      return makeError(request.database->string() + " builds none of the files to scan");
  }
  return planByGuessing(request, project, selected, forced);
}

} // namespace

llvm::Expected<ScanPlan> planScan(const ScanRequest &request, ProjectFiles &project,
                                  const std::set<std::string> &selected,
                                  std::optional<Toolkit> forced) {
  llvm::Expected<ScanPlan> plan = choosePlan(request, project, selected, forced);
  if (!plan)
    return plan;
  const std::vector<std::string> extra = parsingFlags(request.flags, fs::current_path());
  for (ParseCommand &command : plan->commands)
    llvm::append_range(command.flags, extra);
  return plan;
}

} // namespace guimut
