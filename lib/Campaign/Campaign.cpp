#include "Campaign/Campaign.h"

#include "Campaign/Building/Schemata.h"
#include "Campaign/Disk.h"
#include "Campaign/Drivers/Driver.h"
#include "Campaign/Judging/Judge.h"
#include "Campaign/Judging/Stamps.h"
#include "Campaign/Judging/Survey.h"
#include "Campaign/Selection.h"
#include "Campaign/Store.h"
#include "Config/Properties.h"
#include "Explore/Session.h"
#include "Model/MutantJson.h"
#include "ProbeHost/Recording.h"
#include "Support/Error.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

llvm::Expected<std::unique_ptr<Campaign>> Campaign::open(CampaignRequest request,
                                                         Observer &observer) {
  std::unique_ptr<Campaign> campaign(new Campaign(observer));
  CampaignPlan &plan = campaign->current;
  plan.root = request.root;
  plan.jobs = request.jobs;
  Settings &settings = plan.settings = std::move(request.settings);
  if (!settings.oracle)
    settings.oracle = settings.explore.empty() ? Oracle::Tests : Oracle::State;
  if (settings.oracle == Oracle::State && settings.noState)
    return makeError("--oracle=state needs the state that --no-state leaves out");
  if (settings.bundle && (settings.oracle == Oracle::State || settings.rebuildEach))
    return makeError("--bundle needs mutants that mostly survive in one build, so it cannot go "
                     "with --oracle=state, which --explore implies, or with --rebuild-each");
  if (!settings.explore.empty() && !settings.test.empty())
    return makeError("--explore generates the tests, so it cannot go with --test");
  if (llvm::Error failure = chooseDriver(settings).takeError())
    return failure;
  if (llvm::Error failure =
          makeRecipe(request.root, settings, request.userBuild).moveInto(plan.recipe))
    return failure;
  if (!settings.explore.empty())
    if (llvm::Error refusal = checkEnforced(plan.recipe.permissions))
      return refusal;

  const Layout &layout = campaign->paths = {realPath(request.output)};
  if (llvm::Error failure = lockOutput(layout.output).moveInto(campaign->lock))
    return failure;
  TemporaryFolder::removeLeftovers(layout.temporaryPrefix());
  if (llvm::Error failure = makeKey(layout))
    return failure;
  if (settings.fresh) {
    removeTree(layout.commands());
    removeTree(layout.leftOut());
    Workspace(layout, layout.singleWorkspace(), plan.recipe, plan.jobs).discard();
  }
  Workspace &shared =
      campaign->shared.emplace(layout, layout.sharedWorkspace(), plan.recipe, plan.jobs);
  if (settings.fresh)
    shared.discard();
  else if (!shared.recover())
    observer.stage("The workspace cannot be used as it is; making it again");
  if (llvm::Error failure = campaign->copyProject())
    return failure;
  for (unsigned job = 0; job < plan.jobs; ++job)
    campaign->workers.emplace_back(layout, settings, plan.jobs == 1);
  return campaign;
}

llvm::Error Campaign::copyProject() {
  if (llvm::Error failure = digestSourceTimes(current.root, paths.output).moveInto(sourceTimes))
    return failure;
  if (llvm::Error failure = digestProject(current.root, paths.output).moveInto(files))
    return failure;
  return shared->sync(files);
}

llvm::Expected<bool> Campaign::catchUpWithSources() {
  llvm::Expected<std::string> now = digestSourceTimes(current.root, paths.output);
  if (!now)
    return now.takeError();
  if (*now == sourceTimes)
    return false;
  if (llvm::Error failure = copyProject())
    return failure;
  return true;
}

/// Edits are offsets into these files, which the user is free to change while the campaign runs.
llvm::Error Campaign::saveOriginals() {
  std::set<std::string> edited;
  for (const PlannedMutant &planned : current.mutants) {
    edited.insert(planned.mutant.site->location.file);
    for (const Edit &edit : planned.mutant.site->edits)
      edited.insert(edit.file);
    for (const IncludePoint &point : planned.mutant.site->includePoints)
      edited.insert(point.file);
  }
  removeTree(paths.originals());
  for (const std::string &file : edited) {
    llvm::Expected<std::string> bytes = readFile(shared->unmutated(file));
    if (!bytes)
      return bytes.takeError();
    if (llvm::Error failure = writeFile(paths.originals() / file, *bytes))
      return failure;
  }
  return llvm::Error::success();
}

llvm::Error Campaign::checkProbes() {
  std::set<Toolkit> toolkits;
  for (const PlannedMutant &planned : current.mutants)
    if (planned.selected && !current.settings.noState && planned.mutant.site->hasToolkit())
      toolkits.insert(planned.mutant.site->toolkit);
  for (Toolkit toolkit : toolkits)
    if (llvm::Error missing = checkProbe(toolkit)) {
      if (current.settings.oracle == Oracle::State)
        return missing;
      observer.warn(toString(std::move(missing)));
    }
  return llvm::Error::success();
}

/// Stray files, such as a scheduler's logs, differ between machines and are left out.
void Campaign::describeIdentity() {
  std::string sources, selection;
  for (const auto &[file, bytes] : files)
    if (llvm::is_contained({".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".ui", ".xrc", ".qrc",
                            ".cmake", ".pro", ".pri", ".py", ".sh", ".test"},
                           fs::path(file).extension().native()) ||
        file.ends_with("CMakeLists.txt"))
      sources += file + bytes;
  for (const PlannedMutant &planned : current.mutants)
    selection += llvm::formatv("{0} {1} {2} ", planned.mutant.id, planned.selected,
                               planned.mutant.tolerated);
  const Settings &settings = current.settings;
  const std::string tests = settingsText(settings, ChoosesTests);
  current.identity = {{"sources", digest(sources)},
                      {"mutants", digest(selection)},
                      {"tests", digest(replaced(tests, current.root, ""))},
                      {"oracles", settings.noState                   ? "none"
                                  : settings.oracle == Oracle::State ? "state"
                                                                     : "tests"}};
}

/// All mutants go in, whichever are selected, so that the next selection needs no build.
llvm::Error Campaign::build(EffectLinkage linkage) {
  std::vector<Mutant> together;
  std::set<std::string> keys;
  for (const PlannedMutant &planned : current.mutants)
    if (!current.settings.rebuildEach && keys.insert(planned.mutant.site->key).second)
      together.push_back(planned.mutant);
  observer.stage(together.empty() ? "Building the original"
                                  : "Building " + counted(current.mutants.size(), "mutant") +
                                        " at " + counted(keys.size(), "site") + " as one");
  llvm::Expected<std::set<std::string>> leftOut =
      buildSchemata(*shared, paths, together, linkage, observer);
  if (!leftOut)
    return leftOut.takeError();
  if (!leftOut->empty())
    observer.warn("each mutant of " + counted(leftOut->size(), "site") +
                  " gets a build of its own, because the shared build fails with them");
  bool anyAlone = false;
  for (PlannedMutant &planned : current.mutants) {
    planned.ownBuild = current.settings.rebuildEach || leftOut->contains(planned.mutant.site->key);
    anyAlone |= planned.ownBuild && planned.selected;
  }
  if (!anyAlone)
    return llvm::Error::success();
  Workspace single(paths, paths.singleWorkspace(), current.recipe, current.jobs);
  single.recover();
  return single.sync(files, &*shared);
}

llvm::Error Campaign::runBaseline() {
  const TestDriver driver = cantFail(chooseDriver(current.settings));
  llvm::Expected<std::vector<Test>> listed =
      driver({current.settings, *shared, paths, files, observer});
  if (!listed)
    return listed.takeError();
  return surveyTests({paths, current, *shared, files, std::move(*listed), recallTests(paths)},
                     workers, observer)
      .moveInto(current.tests);
}

llvm::Error Campaign::reportOnTests() {
  const Suite suite(paths, current);
  size_t usable = 0;
  for (const TestRecord &test : suite.records())
    if (test.problem.empty())
      ++usable;
    else
      observer.warn("test " + test.name + " " + test.problem + "; it is left out");
  if (usable == 0)
    return makeError("no test passes on the original, so there is no baseline to judge mutants by");
  for (const Test &test : current.tests) {
    if (test.untraced && suite.isUsable(test))
      observer.warn("test " + test.name + " fails under the probe, so it runs without");
    for (const std::string &path : test.lacking)
      observer.warn("test " + test.name + " looks for " + path +
                    ", which it cannot be given in the copy");
    if (test.ordered && !test.isCase())
      observer.stage("The cases of " + test.name + " depend on their order, so they run together");
  }
  return checkMutantsAreMet(suite);
}

/// A score of 0% is true of tests that miss the sites, and false of tests that miss the build.
llvm::Error Campaign::checkMutantsAreMet(const Suite &suite) const {
  if (llvm::any_of(current.tests, [](const Test &test) { return !test.reached.empty(); }))
    return llvm::Error::success();
  if (llvm::none_of(current.tests,
                    [&](const Test &test) { return test.runsBuild && suite.isUsable(test); }))
    return makeError("no test runs a program that was built in " + shared->sources().string() +
                     ", so none can meet a mutant; have the tests run the program of the build, "
                     "not one that is installed or was copied elsewhere");
  if (llvm::none_of(current.mutants, [](const PlannedMutant &one) { return one.ownBuild; }))
    observer.warn("no test reaches any site");
  return llvm::Error::success();
}

void Campaign::removeUnusedFiles() const {
  std::set<std::string> used;
  for (const Test &test : current.tests)
    if (test.problem.empty())
      used.insert(test.traces);
  std::error_code absent;
  for (const fs::path &folder : fs::directory_iterator(paths.baseline(), absent))
    if (!used.contains(folder.filename()))
      removeTree(folder);
  removeTree(paths.checked());
  // An error may have had a passing cause, so its mutant is tried again.
  const Suite suite(paths, current);
  for (const PlannedMutant &planned : current.mutants)
    if (findOutcome(paths, current, suite, planned).value_or(Outcome()).verdict == Verdict::Error)
      removeTree(paths.result(planned.mutant.id));
}

llvm::Error Campaign::prepare(Catalogue catalogue, EffectLinkage linkage) {
  if (llvm::Error failure = writeFile(paths.output / "mutants.json", formatCatalogue(catalogue)))
    return failure;
  current.skipped = std::move(catalogue.skipped);
  current.mutants.reserve(catalogue.mutants.size());
  for (Mutant &mutant : catalogue.mutants)
    current.mutants.push_back({.mutant = std::move(mutant)});
  if (llvm::Error failure = selectMutants(current))
    return failure;
  describeIdentity();
  keepShard(current);
  if (llvm::Error failure = checkProbes())
    return failure;
  if (current.settings.fresh)
    removeTree(paths.campaign());
  removeTree(paths.lit());
  if (llvm::Error failure = saveOriginals())
    return failure;

  if (llvm::none_of(current.mutants, [](const PlannedMutant &one) { return one.selected; })) {
    observer.warn("no mutant is selected, so nothing is built or run");
    if (std::optional<CampaignPlan> earlier = expectedToOptional(readPlan(paths, /*onlyId=*/"")))
      current.tests = std::move(earlier->tests);
    return writePlan(paths, current);
  }
  if (llvm::Error failure = build(linkage))
    return failure;
  if (llvm::Error failure = runBaseline())
    return failure;
  if (llvm::Error failure = reportOnTests())
    return failure;
  if (llvm::Error failure = writeCommands(paths, current))
    return failure;
  if (llvm::Error failure = writePlan(paths, current))
    return failure;
  removeUnusedFiles();
  return llvm::Error::success();
}

static llvm::Error judgeBundle(Court &court, Worker &worker, const Bundle &bundle) {
  auto passages = tryTogether(court, worker, bundle);
  if (!passages)
    return passages.takeError();
  for (const PlannedMutant *planned : bundle) {
    const auto passage = passages->find(planned);
    llvm::Expected<Outcome> outcome = judgeMutant(
        court, worker, *planned, passage == passages->end() ? nullptr : &passage->second);
    if (!outcome)
      return outcome.takeError();
    court.observer.mutantJudged({planned->mutant, std::move(*outcome)});
  }
  return llvm::Error::success();
}

llvm::Error Campaign::run() {
  Court court(paths, current, *shared, observer);
  const auto began = std::chrono::steady_clock::now();
  const std::optional<double> budget = current.settings.budget;
  std::atomic<bool> cutOff = false;
  // A test that turns out to be flaky takes back results, which another round replaces.
  for (bool first = true; first || court.foundFlakyTest.exchange(false); first = false) {
    const Suite suite(paths, current);
    std::vector<const PlannedMutant *> pending;
    size_t saved = 0;
    for (const PlannedMutant &planned : current.mutants)
      if (const std::optional<Outcome> known = findOutcome(paths, current, suite, planned); !known)
        pending.push_back(&planned);
      else if (planned.selected && known->seconds > 0)
        ++saved;
    std::ranges::sort(pending, {},
                      [](const PlannedMutant *one) { return std::pair(one->ownBuild, one); });
    if (first && saved > 0)
      observer.stage("Keeping " + counted(saved, "result") + " that still hold" +
                     (saved == 1 ? "s" : ""));
    if (pending.empty())
      break;
    observer.mutantsQueued(pending.size());
    std::vector<Bundle> bundles = makeBundles(pending, current);
    // What a budget cuts off should be a fair sample.
    if (budget)
      std::ranges::sort(bundles, {}, [&](const Bundle &bundle) {
        return shuffleKey(current.settings.seed, bundle.front()->mutant.id);
      });
    if (llvm::Error failure =
            shareOut(workers, bundles.size(), [&](Worker &worker, size_t index) -> llvm::Error {
              if (!budget || secondsSince(began) < *budget)
                return judgeBundle(court, worker, bundles[index]);
              cutOff = true;
              return llvm::Error::success();
            }))
      return failure;
  }
  if (cutOff)
    observer.stage("The budget is spent; another run goes on from here");
  workers.clear();
  const Suite suite(paths, current);
  if (suite.flakyCount() > 0 &&
      llvm::none_of(current.tests, [&](const Test &test) { return suite.isUsable(test); }))
    return makeError("every test has turned out to be flaky, so no mutant can be judged");
  return llvm::Error::success();
}

} // namespace guimut
