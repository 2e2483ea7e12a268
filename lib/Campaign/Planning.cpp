#include "Campaign/Planning.h"

#include "Campaign/Selection.h"
#include "Config/Properties.h"
#include "Model/MutantJson.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/Text.h"
#include "Workspace/Schemata.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {
namespace {

std::map<std::string, std::string> identityOf(const CampaignPlan &plan, const FileDigests &files) {
  std::string selection;
  for (const PlannedMutant &planned : plan.mutants)
    selection += llvm::formatv("{0} {1} {2} ", planned.mutant.id, planned.selected,
                               planned.mutant.tolerated);
  const Settings &settings = plan.settings;
  return {{"sources", digestOfSources(files)},
          {"mutants", digest(selection)},
          {"tests", digest(replaced(settingsText(settings, ChoosesTests), plan.root, ""))},
          {"oracles", settings.noState                   ? "none"
                      : settings.oracle == Oracle::State ? "state"
                                                         : "tests"}};
}

/// Those of the saved plan wait here until the next plan takes its place.
fs::path lastOriginals(const OutputLayout &layout) { return layout.originals() += "-last"; }

llvm::Error saveOriginals(llvm::ArrayRef<PlannedMutant> mutants, const Workspace &workspace,
                          const OutputLayout &layout) {
  std::set<std::string> edited;
  for (const PlannedMutant &planned : mutants) {
    edited.insert(planned.mutant.site->location.file);
    for (const Edit &edit : planned.mutant.site->edits)
      edited.insert(edit.file);
    for (const IncludePoint &point : planned.mutant.site->includePoints)
      edited.insert(point.file);
  }
  if (std::error_code absent; !fs::exists(lastOriginals(layout)))
    fs::rename(layout.originals(), lastOriginals(layout), absent);
  removeTree(layout.originals());
  for (const std::string &file : edited) {
    llvm::Expected<std::string> bytes = readFile(workspace.unmutated(file));
    if (!bytes)
      return bytes.takeError();
    if (llvm::Error failure = writeFile(layout.originals() / file, *bytes))
      return failure;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<AffectedMutants> planMutants(CampaignPlan &plan, Catalogue catalogue,
                                            const SiteHandlers &handlers, const FileDigests &files,
                                            const Workspace &workspace, const OutputLayout &layout,
                                            Observer &observer) {
  if (llvm::Error failure = writeFile(layout.output / "mutants.json", formatCatalogue(catalogue)))
    return failure;
  plan.skipped = std::move(catalogue.skipped);
  plan.mutants.reserve(catalogue.mutants.size());
  for (Mutant &mutant : catalogue.mutants)
    plan.mutants.push_back({.mutant = std::move(mutant)});
  AffectedMutants affected;
  if (!plan.settings.since.empty())
    if (llvm::Error failure =
            findAffectedMutants(plan, handlers, files, layout, observer).moveInto(affected))
      return failure;
  plan.formerKillers = affected.formerKillers;
  if (llvm::Error failure = selectMutants(plan, affected.chosen))
    return failure;
  plan.identity = identityOf(plan, files);
  keepShard(plan);
  if (plan.settings.fresh)
    removeTree(layout.campaign());
  removeTree(layout.lit());
  if (llvm::Error failure = saveOriginals(plan.mutants, workspace, layout))
    return failure;
  return affected;
}

llvm::Error buildMutants(CampaignPlan &plan, EffectLinkage linkage,
                         llvm::ArrayRef<std::string> targets, FileDigests &files,
                         Workspace &workspace, const OutputLayout &layout, Observer &observer) {
  std::set<std::string> keys;
  for (const PlannedMutant &planned : plan.mutants)
    if (!plan.settings.rebuildEach)
      keys.insert(planned.mutant.site->key);
  const size_t allSites = keys.size();
  if (!keys.empty())
    keys = sitesToBuild(layout, keys, plan.chosenSites);
  plan.hasFewSites = keys.size() < allSites;
  std::vector<Mutant> together;
  std::set<std::string> seen;
  size_t mutants = 0;
  for (const PlannedMutant &planned : plan.mutants)
    if (keys.contains(planned.mutant.site->key)) {
      ++mutants;
      if (seen.insert(planned.mutant.site->key).second)
        together.push_back(planned.mutant);
    }
  observer.stage(together.empty() ? "Building the original"
                                  : "Building " + counted(mutants, "mutant") + " at " +
                                        counted(keys.size(), "site") + " as one");
  llvm::Expected<std::set<std::string>> leftOut =
      buildSchemata(workspace, layout, together, linkage, targets, observer);
  if (!leftOut)
    return leftOut.takeError();
  if (!leftOut->empty())
    observer.warn("each mutant of " + counted(leftOut->size(), "site") +
                  " gets a build of its own, because the shared build fails with them");
  bool anyAlone = false;
  for (PlannedMutant &planned : plan.mutants) {
    planned.ownBuild = plan.settings.rebuildEach || leftOut->contains(planned.mutant.site->key);
    anyAlone |= planned.ownBuild && planned.selected;
  }
  if (!anyAlone)
    return llvm::Error::success();
  Workspace single = workspace.inFolder(layout.singleWorkspace());
  single.recover();
  return single.sync(files, &workspace);
}

llvm::Error savePreparedPlan(const OutputLayout &layout, const CampaignPlan &plan) {
  if (llvm::Error failure = writeCommands(layout, plan))
    return failure;
  if (llvm::Error failure = writePlan(layout, plan))
    return failure;
  removeTree(lastOriginals(layout));
  std::set<std::string> used;
  for (const Test &test : plan.tests)
    if (test.status.isUsable())
      used.insert(test.traces);
  std::error_code absent;
  for (const fs::path &folder : fs::directory_iterator(layout.baseline(), absent))
    if (!used.contains(folder.filename()))
      removeTree(folder);
  removeTree(layout.rechecked());
  const Suite suite = loadSuite(layout, plan.tests);
  for (const PlannedMutant &planned : plan.mutants)
    if (const auto known = findOutcome(layout, plan, suite, planned);
        known && deservesRetry(plan, known->outcome))
      removeTree(layout.result(planned.mutant.id));
  return llvm::Error::success();
}

llvm::Error saveEmptyPlan(const OutputLayout &layout, CampaignPlan &plan) {
  if (std::optional<CampaignPlan> earlier = expectedToOptional(readPlan(layout, /*onlyId=*/"")))
    plan.tests = std::move(earlier->tests);
  removeTree(lastOriginals(layout));
  return writePlan(layout, plan);
}

void abandonUnsavedPlan(const OutputLayout &layout) {
  std::error_code failed;
  if (!fs::exists(lastOriginals(layout), failed))
    return;
  removeTree(layout.originals());
  fs::rename(lastOriginals(layout), layout.originals(), failed);
}

} // namespace guimut
