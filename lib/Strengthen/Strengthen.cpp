#include "Strengthen/Strengthen.h"

#include "Execute/SandboxExecutor.h"
#include "Explore/Session.h"
#include "Model/Score.h"
#include "Platform/TemporaryFolder.h"
#include "ProbeHost/Recording.h"
#include "Scan/ScriptScanner.h"
#include "Store/OutputLock.h"
#include "Store/SavedSuggestions.h"
#include "Store/TestMarks.h"
#include "Strengthen/Instrument.h"
#include "Strengthen/ProjectTests.h"
#include "Strengthen/ScriptTests.h"
#include "Strengthen/Suggestions.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Workspace/BuildFailure.h"

namespace guimut {
namespace {

/// Those that can bear on a build or a test, as far as their names and the baseline tell.
std::vector<std::string> changedFiles(const FileDigests &then, const FileDigests &now,
                                      const CampaignPlan &plan) {
  std::vector<FileDigests::value_type> differing;
  std::ranges::set_symmetric_difference(then, now, std::back_inserter(differing));
  std::set<std::string> names;
  for (const std::string &file : llvm::make_first_range(differing))
    if (isSource(file) || scriptScannerOf(file) || isBuildFile(file) ||
        llvm::any_of(plan.tests, [&](const Test &test) {
          return llvm::any_of(test.inputs.read,
                              [&](const std::string &path) { return path.ends_with("/" + file); });
        }))
      names.insert(file);
  return {names.begin(), names.end()};
}

std::string digestWith(FileDigests files, const Overlay &patched) {
  for (const auto &[file, text] : patched)
    files[file] = digest(text);
  return digestOfSources(files);
}

Aims chooseAims(const StrengthenRequest &request, const CampaignPlan &plan,
                const Results &results) {
  std::set<std::string> unusable;
  for (const Result &result : results.results)
    if (llvm::is_contained({Verdict::Killed, Verdict::Ignored, Verdict::Error},
                           result.outcome.verdict))
      unusable.insert(result.mutant.id);
  Aims aims;
  for (const PlannedMutant &planned : plan.mutants)
    if (planned.ownBuild || unusable.contains(planned.mutant.id))
      continue;
    else if (request.mutants.contains(planned.mutant.id))
      aims.missed.push_back(&planned.mutant);
    else if (planned.mutant.tolerated)
      aims.harmless.push_back(&planned.mutant);
  return aims;
}

/// That of the C++ tests.
Toolkit toolkitOf(const CampaignPlan &plan) {
  std::map<Toolkit, size_t> counts;
  for (const PlannedMutant &planned : plan.mutants)
    if (const Site &site = *planned.mutant.site; site.hasToolkit() && !isScripted(site.toolkit))
      ++counts[site.toolkit];
  const auto most = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
  return most == counts.end() ? Toolkit::None : most->first;
}

llvm::Error buildInstrumented(const TestIndex &index, Toolkit toolkit, const CampaignPlan &plan,
                              Workspace &workspace, const OutputLayout &layout) {
  for (Instrumentation instrumentation(index, toolkit);;) {
    llvm::Expected<Overlay> overlay = instrumentation.emit();
    if (!overlay)
      return overlay.takeError();
    if (llvm::Error failure = workspace.amend(*overlay))
      return failure;
    llvm::Expected<Ending> ending =
        workspace.build(plan.builtTargets.value_or(std::vector<std::string>()));
    if (!ending || ending->succeeded())
      return ending.takeError();
    const std::string output = maskSecrets(ending->output, plan.recipe.secrets);
    if (llvm::Error failure = writeFile(layout.log("build"), output))
      return failure;
    if (!instrumentation.dropBlamed(ending->output))
      return makeError("the tests do not build with guimut's calls between their statements:\n" +
                       summariseBuildFailure(output, workspace.sources()) +
                       "\nAll the output is in " + layout.log("build").string());
  }
}

Strengthening summarise(const ProvenTests &proven, const Aims &aims, const Candidates &candidates,
                        const TestIndex &index) {
  const PatchedTests &patched = proven.patched;
  Strengthening done = {.patch = patched.patch, .files = patched.files.size()};
  std::set<std::string> exercised;
  for (const WrittenBlock &block : patched.blocks) {
    done.checks += block.checks.size();
    done.newTests += block.isNewFunction;
    for (const Check *check : block.checks)
      if (const Scenario *trial = check->block.trial)
        exercised.insert(trial->exercised.begin(), trial->exercised.end());
  }
  for (const Addition &addition : patched.additions)
    done.addedLines += addition.lines;
  for (const Mutant *mutant : aims.missed) {
    const auto kill = proven.kills.find(mutant);
    done.suggestions[mutant->id] = kill != proven.kills.end()
                                       ? suggestionFor(*kill->second, patched, index)
                                       : suggestionFor(*mutant, candidates);
    if (kill == proven.kills.end() && canBeEquivalent(*mutant) &&
        exercised.contains(mutant->site->key))
      done.equivalent.insert(mutant->id);
  }
  return done;
}

/// Adds the files that its patch changes to `patched`.
llvm::Expected<Strengthening> strengthenCompiled(const StrengthenInput &input,
                                                 const std::string &macro, Overlay &patched) {
  const auto &[plan, suite, aims, layout, workspace, runner, observer, mayTry] = input;
  const Toolkit toolkit = toolkitOf(plan);
  if (toolkit == Toolkit::None)
    return makeError(
        "the campaign has no GUI mutants in C++, so guimut does not know the tests' toolkit; "
        "run it with --op=all,classic");
  if (llvm::Error missing = checkProbe(toolkit, layout.probes()))
    return missing;
  const ToolkitAssertions &assertions = assertionsOf(toolkit);
  llvm::Expected<ProjectTests> tests =
      readProjectTests(plan, suite, assertions, aims.missed, workspace, observer);
  if (!tests)
    return tests.takeError();
  const TestIndex index(std::move(tests->files), std::move(tests->windows));
  observer.stage("Looking for checks in " + counted(index.files.size(), "test file"));
  if (llvm::Error failure = buildInstrumented(index, toolkit, plan, workspace, layout))
    return failure;

  llvm::Expected<std::vector<OtherDesktop>> desktops =
      makeDesktops(assertions.otherDesktops, layout);
  if (!desktops)
    return desktops.takeError();
  const Literals literals = readLiterals(assertions.translators, workspace);
  InspectionReader reader;
  Candidates candidates(index, literals, reader, plan.recipe.secrets);
  if (llvm::none_of(aims.harmless, [](const Mutant *one) {
        return findOperator(one->acronym)->harm == Harm::ExtraWidget;
      }))
    candidates.assumeAdditions(assertions.addedClasses);
  Scenarios scenarios(index, candidates, reader, runner, tests->events);
  if (llvm::Error failure =
          Search(aims, index, scenarios, candidates, *desktops, runner).run(suite, mayTry))
    return failure;

  if (!scenarios.failingTests.empty())
    observer.warn("these tests get no checks, as they fail with guimut's calls between their "
                  "statements: " +
                  printable(firstFew(scenarios.failingTests)));

  const std::vector<std::string> targets = plan.builtTargets.value_or(std::vector<std::string>());
  llvm::Expected<ProvenTests> proven = proveChecks(
      {aims, index, suite, *desktops, targets, layout, scenarios.footprints, scenarios.describe()},
      candidates, {assertions, macro}, workspace, runner, observer);
  if (!proven)
    return proven.takeError();
  patched.insert(proven->patched.files.begin(), proven->patched.files.end());
  Strengthening done = summarise(*proven, aims, candidates, index);
  done.everyFileParsed = tests->everyFileParsed;
  return done;
}

void addPart(Strengthening &all, Strengthening part) {
  all.patch += part.patch;
  all.checks += part.checks;
  all.newTests += part.newTests;
  all.addedLines += part.addedLines;
  all.files += part.files;
  all.suggestions.merge(part.suggestions);
  all.equivalent.merge(part.equivalent);
  all.everyFileParsed &= part.everyFileParsed;
}

/// Each language's mutants get checks in that language. `patched` gets the files that the patch
/// changes.
llvm::Expected<Strengthening> findAndProve(const StrengthenRequest &request,
                                           const CampaignPlan &plan, const Results &results,
                                           Workspace &workspace, Overlay &patched,
                                           Observer &observer) {
  const OutputLayout layout{realPath(request.output)};
  const Suite suite = loadSuite(layout, plan.tests);
  const Aims aims = chooseAims(request, plan, results);
  if (aims.missed.empty())
    return makeError("each of the mutants needs a build of its own; run the campaign without "
                     "--rebuild-each");
  // None stands for C++.
  std::map<Toolkit, Aims> byLanguage;
  for (const Mutant *mutant : aims.missed)
    byLanguage
        .try_emplace(isScripted(mutant->site->toolkit) ? mutant->site->toolkit : Toolkit::None,
                     Aims{{}, aims.harmless})
        .first->second.missed.push_back(mutant);

  Executors executors;
  while (executors.size() < plan.jobs)
    executors.push_back(
        std::make_unique<SandboxExecutor>(layout, plan.settings, workspace, plan.jobs == 1));
  JobRunner runner(plan.settings, executors, observer);
  // A button that no test presses may do anything.
  llvm::Error unguarded = checkEnforced(plan.recipe.permissions);
  const bool mayTry = !unguarded;
  if (unguarded)
    observer.warn("no new events are tried, because " + toString(std::move(unguarded)));
  patched.clear();
  Strengthening all;
  for (const auto &[toolkit, own] : byLanguage) {
    const StrengthenInput input = {plan, suite, own, layout, workspace, runner, observer, mayTry};
    llvm::Expected<Strengthening> part = toolkit == Toolkit::None
                                             ? strengthenCompiled(input, request.macro, patched)
                                             : scriptStrengthenerOf(toolkit)(input, patched);
    if (!part)
      return part;
    addPart(all, std::move(*part));
  }
  return all;
}

} // namespace

Literals readLiterals(NameList translators, const Workspace &workspace) {
  Literals literals(translators);
  for (const std::string &file : llvm::make_first_range(workspace.copiedFiles()))
    if (file.ends_with(".ui") || file.ends_with(".xrc"))
      literals.addForm(readFileOrEmpty(workspace.unmutated(file)));
    else if (isSource(file) || scriptScannerOf(file))
      literals.addCode(readFileOrEmpty(workspace.unmutated(file)));
  return literals;
}

llvm::Expected<Strengthening> strengthen(const StrengthenRequest &request, const Results &results,
                                         Observer &observer) {
  const OutputLayout layout{realPath(request.output)};
  llvm::Expected<Descriptor> lock = lockOutput(layout.output);
  if (!lock)
    return lock.takeError();
  TemporaryFolder::removeLeftovers(layout.temporaryPrefix());
  llvm::Expected<CampaignPlan> plan = readPlan(layout);
  if (!plan)
    return plan.takeError();
  if (plan->merged || !fs::exists(layout.commands()))
    return makeError(
        "the campaign's workspace is not here; run `guimut run` on this machine first");
  if (llvm::Error failure = readCommands(layout, *plan))
    return failure;
  plan->jobs = request.jobs.value_or(plan->jobs);
  Workspace workspace(layout, layout.sharedWorkspace(), plan->recipe, plan->jobs);
  workspace.reportTo(observer);
  if (llvm::Error failure = workspace.attach())
    return failure;
  llvm::Expected<FileDigests> now = digestProject(
      plan->root, layout.output, plan->recipe.command.empty() ? Products::LeftOut : Products::Kept);
  if (!now)
    return now.takeError();

  SavedSuggestions saved = loadSuggestions(layout, *plan);
  Overlay patched;
  for (const std::string &file : saved.patchedFiles)
    patched[file] = readFileOrEmpty(fs::path(plan->root) / file);
  const bool wasApplied = request.isForPatch && saved.patchedSources == digestWith(*now, patched);
  if (wasApplied && llvm::all_of(request.mutants,
                                 [&](const std::string &id) { return saved.tried.contains(id); })) {
    return Strengthening{.wasApplied = true};
  }
  if (const std::vector<std::string> changed = changedFiles(workspace.copiedFiles(), *now, *plan);
      !changed.empty() || digestOfSources(*now) != plan->sourcesDigest())
    return makeError("the results are stale, since " +
                     (changed.empty() ? "the project has"
                                      : printable(firstFew(changed)) +
                                            (changed.size() == 1 ? " has" : " have")) +
                     " changed after the campaign; `guimut run` renews them");
  if (!workspace.recover())
    return makeError("the workspace is damaged; `guimut run` makes it again");

  if (request.mutants.empty())
    return Strengthening();
  // What a patch has left stays left, or each patch would call for another.
  StrengthenRequest rest = request;
  Suggestions left;
  for (const auto &[id, whyLeft] : saved.tried)
    if (wasApplied && !whyLeft.empty() && rest.mutants.erase(id))
      left[id] = {.whyLeft = whyLeft};
  llvm::Expected<Strengthening> done =
      findAndProve(rest, *plan, results, workspace, patched, observer);
  if (!done)
    return done;
  done->suggestions.merge(left);
  if (request.isForPatch && !wasApplied)
    saved.tried.clear();
  if (request.isForPatch && !(wasApplied && patched.empty())) {
    saved.patchedSources = patched.empty() ? "" : digestWith(*now, patched);
    saved.patchedFiles.assign(llvm::make_first_range(patched).begin(),
                              llvm::make_first_range(patched).end());
  }
  for (const auto &[id, suggestion] : done->suggestions) {
    saved.suggestions[id] = suggestion;
    if (request.isForPatch)
      saved.tried[id] = suggestion.whyLeft;
  }
  if (llvm::Error failure = saveSuggestions(layout, *plan, saved))
    return failure;
  return done;
}

} // namespace guimut
