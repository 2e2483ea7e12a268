// `guimut strengthen` for QML: the checks go into the project's Qt Quick Test files.
#include "Strengthen/Suggestions.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Toolkits/quick/Assertions/Proof.h"
#include "Workspace/BuildFailure.h"

namespace guimut::quick {
namespace {

constexpr llvm::StringLiteral translators = "qsTr* QT_TR* i18n* xi18n* tr translate";

std::vector<std::string> findTestFiles(const StrengthenInput &input) {
  std::set<std::string> mutated;
  for (const PlannedMutant &planned : input.plan.mutants)
    mutated.insert(planned.mutant.site->location.file);
  std::vector<std::string> files;
  for (const std::string &file : llvm::make_first_range(input.workspace.copiedFiles()))
    if (file.ends_with(".qml") && !mutated.contains(file) &&
        llvm::StringRef(readFileOrEmpty(input.workspace.unmutated(file))).contains("test_"))
      files.push_back(file);
  return files;
}

llvm::Error buildWith(const Overlay &tests, const StrengthenInput &input) {
  if (llvm::Error failure = input.workspace.amend(tests))
    return failure;
  llvm::Expected<Ending> ending =
      input.workspace.build(input.plan.builtTargets.value_or(std::vector<std::string>()));
  if (!ending || ending->succeeded())
    return ending.takeError();
  return makeError("the tests do not build with guimut's calls between their statements:\n" +
                   summariseBuildFailure(maskSecrets(ending->output, input.plan.recipe.secrets),
                                         input.workspace.sources()));
}

Strengthening summarise(const QmlPatch &patch, const CheckSearch &search, const Aims &aims) {
  Strengthening done = {
      .patch = patch.text, .addedLines = patch.addedLines, .files = patch.files.size()};
  for (const QmlBlock &block : patch.blocks) {
    done.checks += block.checks.size();
    done.newTests += block.scenario().isTrial();
  }
  std::map<const Mutant *, Hindrance> hindrances = search.hindrances;
  for (const QmlCheck &check : search.checks)
    for (const Mutant *mutant : check.kills)
      hindrances[mutant] =
          std::max(hindrances[mutant], check.ruledOut.value_or(Hindrance::Unproven));
  const auto claims = claimsOf(patch);
  for (const Mutant *mutant : aims.missed)
    if (const auto claim = claims.find(mutant); claim != claims.end())
      done.suggestions[mutant->id] = suggestionFor(*claim->second.second, *claim->second.first);
    else
      done.suggestions[mutant->id] = whyLeft(
          *mutant, hindrances[mutant],
          search.harms.contains(mutant) ? maskSecrets(search.harms.at(mutant), search.secrets)
                                        : "");
  return done;
}

} // namespace

llvm::Expected<Strengthening> strengthenScripts(const StrengthenInput &input, Overlay &patched) {
  llvm::Expected<Documents> files =
      parseDocuments(ownParser(), input.plan.root, findTestFiles(input));
  if (!files)
    return files.takeError();
  const size_t unparsed = std::erase_if(*files, [&](const auto &entry) {
    const auto &[name, file] = entry;
    if (!file.errors.empty())
      input.observer.error(
          name + " does not parse, so it gets no checks:\n" + name + ":" + file.errors, "");
    return !file.errors.empty();
  });
  const std::vector<CheckPlace> places = findPlaces(*files);
  if (places.empty()) {
    Strengthening none = {.everyFileParsed = unparsed == 0};
    for (const Mutant *mutant : input.aims.missed)
      none.suggestions[mutant->id].whyLeft =
          "its check would be in QML, and the project has no Qt Quick Test function to start from";
    return none;
  }
  const Overlay instrumented = instrument(places);
  input.observer.stage("Looking for checks in " + counted(instrumented.size(), "QML test file"));
  if (llvm::Error failure = buildWith(instrumented, input))
    return failure;
  llvm::Expected<std::vector<OtherDesktop>> desktops = makeDesktops(
      {"QT_SCALE_FACTOR=2", "QT_FONT_DPI=120", "QT_QUICK_CONTROLS_STYLE=Universal"}, input.layout);
  if (!desktops)
    return desktops.takeError();
  const Literals literals = readLiterals(translators, input.workspace);
  CheckSearch search(input, places, *desktops, literals);
  if (llvm::Error failure = search.run())
    return failure;
  llvm::Expected<QmlPatch> patch = proveChecks(input, places, *desktops, search);
  if (!patch)
    return patch.takeError();
  Strengthening done = summarise(*patch, search, input.aims);
  done.everyFileParsed = unparsed == 0;
  patched.merge(patch->files);
  return done;
}

} // namespace guimut::quick
