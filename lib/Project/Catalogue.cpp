#include "Project/Catalogue.h"

#include "Model/Work.h"
#include "Platform/Memory.h"
#include "Registry.h"
#include "Scan/Exemptions.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/BuildSystem.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

bool includes(llvm::ArrayRef<Operator> operators, const Mutant &mutant) {
  return llvm::any_of(operators,
                      [&](const Operator &one) { return one.acronym == mutant.acronym; });
}

llvm::Error applyComments(const fs::path &root, llvm::MutableArrayRef<Mutant> ofOneFile) {
  const std::string &file = ofOneFile.front().site->location.file;
  llvm::Expected<std::string> text = readFile(root / file);
  if (!text)
    return text.takeError();
  llvm::Expected<std::vector<Exemption>> exemptions = findExemptions(*text, file);
  if (!exemptions)
    return exemptions.takeError();
  for (const Exemption &exemption : *exemptions) {
    llvm::Expected<std::vector<Operator>> named =
        findOperators(exemption.operators.empty() ? "all,behaviour,classic" : exemption.operators);
    if (!named)
      return makeError(file + ":" + llvm::Twine(exemption.commentLine) + ": " +
                       toString(named.takeError()));
    for (Mutant &mutant : ofOneFile)
      if (exemption.covers(mutant.site->location) && includes(*named, mutant))
        mutant.ignoreReason = "a guimut-ignore comment";
  }
  return llvm::Error::success();
}

llvm::Error applySettings(const Project &project, std::vector<Mutant> &mutants) {
  for (llvm::MutableArrayRef<Mutant> rest = mutants; !rest.empty();) {
    const size_t count =
        rest.take_while([&](const Mutant &mutant) {
              return mutant.site->location.file == rest.front().site->location.file;
            })
            .size();
    if (llvm::Error failure = applyComments(project.root, rest.take_front(count)))
      return failure;
    rest = rest.drop_front(count);
  }
  // openProject has checked the names.
  const std::vector<Operator> detect = cantFail(findOperators(project.settings.detect));
  const std::vector<Operator> tolerate = cantFail(findOperators(project.settings.tolerate));
  for (Mutant &mutant : mutants) {
    mutant.tolerated =
        (mutant.tolerated || includes(tolerate, mutant)) && !includes(detect, mutant);
    for (const IgnoreEntry &entry : project.settings.ignore)
      if (llvm::StringRef(entry.id).equals_insensitive(mutant.id))
        mutant.ignoreReason = entry.reason;
  }
  return llvm::Error::success();
}

/// To name a mutant is to opt in to its class.
std::vector<std::string> wantedOperators(const Settings &settings) {
  if (!settings.operators.empty())
    return settings.operators;
  std::vector<std::string> wanted = {"all"};
  for (const llvm::StringRef id : settings.only)
    if (const Operator *known = findOperator(id.take_while(llvm::isAlpha).upper());
        known && known->isOptIn())
      wanted.emplace_back(className(known->kind));
  return wanted;
}

/// The titles of the toolkits, with "or" between them.
/// "Qt" stands for "Qt Quick" too.
std::string anyToolkit() {
  llvm::SmallVector<llvm::StringRef> titles;
  for (const Toolkit toolkit : allToolkits)
    if (llvm::none_of(titles, [&](llvm::StringRef known) {
          return llvm::StringRef(toolkitTitle(toolkit)).starts_with(known);
        }))
      titles.push_back(toolkitTitle(toolkit));
  return llvm::join(titles, " or ");
}

std::string whyNoMutants(const Project &project, const ScanResult &scanned,
                         const Catalogue &catalogue) {
  const std::string where = llvm::join(project.settings.paths, ", ");
  if (!scanned.sites.empty() &&
      llvm::all_of(catalogue.skipped, [](const SkippedSite &site) { return site.acronym.empty(); }))
    return "none of the " + counted(scanned.sites.size(), "site") + " in " + where +
           " is of a kind that " + llvm::join(project.settings.operators, ",") +
           " takes; `guimut operators` shows the kinds";
  if (!catalogue.skipped.empty() && scanned.parsedFiles > 0)
    return "every site was skipped, such as for this reason: " + catalogue.skipped.front().reason;
  if (scanned.parsedFiles == 0)
    return scanned.failures.empty() ? "found no C++ source, form, resource or QML file in " + where
                                    : "no file parsed";
  return "the " + counted(scanned.parsedFiles, "parsed file") +
         (scanned.toolkitHeaders.empty()
              ? " had no " + anyToolkit() + " code"
              : " had no code that creates or places a widget, or connects a listener");
}

/// Whether the header is of the copy of a toolkit that guimut's libraries of effects were built
/// with.
bool isOwnToolkit(const std::string &header) {
  return llvm::any_of(llvm::split(GUIMUT_TOOLKIT_FOLDERS, ':'), [&](llvm::StringRef folder) {
    return !folder.empty() && isWithin(header, realPath(folder.str()));
  });
}

} // namespace

void useDatabase(ScanRequest &request, const fs::path &file) {
  request.database = file;
  if (const std::optional<ConfiguredBuild> build = examineBuild(file.parent_path());
      build && (file.filename() == compileDatabaseName || file == build->record))
    request.databaseText = build->system->compileDatabase(build->folder);
}

void useDatabase(ScanRequest &request, const ConfiguredCopy &copy) {
  useDatabase(request, copy.build / compileDatabaseName);
  request.databaseSources = copy.sources;
  request.generatedInCopy = copy.generated;
}

llvm::Expected<ScanOutcome> buildCatalogue(const Project &project,
                                           const std::optional<ConfiguredCopy> &copy,
                                           Observer &observer) {
  Work work(observer, "Scanning", "files");
  const Settings &settings = project.settings;
  const std::vector<Operator> operators = cantFail(findOperators(wantedOperators(settings)));
  ScanRequest request;
  request.expressions =
      llvm::any_of(operators, [](const Operator &one) { return one.role == Role::Computation; });
  request.behaviour = llvm::any_of(operators, [](const Operator &one) {
    return one.role == Role::Setting || one.role == Role::ListenerPair;
  });
  request.root = project.root;
  if (llvm::Error failure =
          listOwnFiles(project.root, project.output, project.products()).moveInto(request.files))
    return failure;
  request.paths = settings.paths;
  request.exclude = settings.exclude;
  request.databaseWasFound = !settings.buildFolder;
  if (copy) {
    useDatabase(request, *copy);
  } else if (project.database) {
    useDatabase(request, *project.database);
  } else if (settings.buildFolder) {
    return makeError(project.buildFolder->string() +
                     " has no compile_commands.json; configure with "
                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON, or build under bear");
  }
  request.flags = settings.flags;
  request.jobs = project.jobs;
  if (isOutputFolder(project.output))
    request.cache = project.output / "scan-cache";
  request.onProgress = [&](size_t done, size_t total) {
    work.advance(done, total);
    releaseFreedMemory();
  };
  llvm::Expected<ScanResult> scanned = scan(request);
  releaseFreedMemory();
  if (!scanned)
    return scanned.takeError();

  ScanOutcome outcome;
  Catalogue &catalogue = outcome.catalogue;
  catalogue.skipped = scanned->skipped;
  for (Site &site : scanned->sites)
    addMutants(std::make_shared<const Site>(std::move(site)), operators, catalogue);
  llvm::sort(catalogue.skipped);
  catalogue.skipped.erase(std::unique(catalogue.skipped.begin(), catalogue.skipped.end()),
                          catalogue.skipped.end());
  if (llvm::Error failure = applySettings(project, catalogue.mutants))
    return failure;

  outcome.handlers = std::move(scanned->handlers);
  outcome.notes = scanned->notes;
  if (catalogue.mutants.empty())
    outcome.notes.push_back("no mutants: " + whyNoMutants(project, *scanned, catalogue));
  outcome.failures = std::move(scanned->failures);
  if (outcome.complete()) {
    outcome.extent = ScanExtent{{}, settings.paths, std::move(scanned->files)};
    for (const Operator &one : operators)
      outcome.extent->acronyms.emplace(one.acronym);
  }
  outcome.toolkitHeaders = scanned->toolkitHeaders;
  outcome.linkage = llvm::all_of(scanned->toolkitHeaders, isOwnToolkit) ? EffectLinkage::Loaded
                                                                        : EffectLinkage::Inline;
  return outcome;
}

void skipIgnoredMutants(Catalogue &catalogue) {
  for (const Mutant &mutant : catalogue.mutants)
    if (mutant.ignoreReason)
      catalogue.skipped.push_back(
          {mutant.site->location, "ignored: " + *mutant.ignoreReason, mutant.acronym});
  std::erase_if(catalogue.mutants,
                [](const Mutant &mutant) { return mutant.ignoreReason.has_value(); });
  llvm::sort(catalogue.skipped);
}

} // namespace guimut
