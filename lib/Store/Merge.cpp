#include "Store/Merge.h"

#include "Store/OutputLock.h"
#include "Store/ResultStore.h"
#include "Store/TestMarks.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

struct ShardResults {
  OutputLayout layout;
  /// Only the shard's own mutants are left in it.
  CampaignPlan plan;
};

using Shards = std::map<unsigned, ShardResults>;

llvm::Error checkFit(const Shards &shards, const OutputLayout &layout, const CampaignPlan &plan) {
  const std::string name = layout.output;
  if (plan.merged)
    return makeError(name + " is itself the result of a merge");
  if (shards.empty())
    return llvm::Error::success();
  const ShardResults &other = shards.begin()->second;
  const std::string both = name + " and " + other.layout.output.string();
  const Shard &shard = plan.settings.shard;
  if (shard.count != other.plan.settings.shard.count)
    return makeError(both + " are not of one campaign: one is of " + counted(shard.count, "shard") +
                     ", the other of " + llvm::Twine(other.plan.settings.shard.count));
  if ((plan.settings.matrix == true) != (other.plan.settings.matrix == true))
    return makeError(both + " are not of one campaign: only one ran with --matrix");
  for (const auto &[what, value] : llvm::reverse(plan.identity))
    if (!other.plan.identity.contains(what) || other.plan.identity.at(what) != value)
      return makeError(llvm::Twine(both) + " are not of one campaign: their " + what + " differ");
  if (shards.contains(shard.index))
    return makeError("shard " + llvm::Twine(shard.index) + "/" + llvm::Twine(shard.count) +
                     " is repeated, in " + shards.at(shard.index).layout.output.string() + " and " +
                     name);
  return llvm::Error::success();
}

llvm::Error checkFinished(const ShardResults &shard) {
  const Suite suite = loadSuite(shard.layout, shard.plan.tests);
  const size_t open = llvm::count_if(shard.plan.mutants, [&](const PlannedMutant &planned) {
    return !findOutcome(shard.layout, shard.plan, suite, planned);
  });
  if (open == 0 || shard.plan.settings.budget)
    return llvm::Error::success();
  return makeError("the shard in " + shard.layout.output.string() + " is unfinished, with " +
                   counted(open, "mutant") + " to go; run it again");
}

llvm::Error copyFolder(const fs::path &from, const fs::path &to) {
  std::error_code absent;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(from, absent))
    if (entry.is_regular_file())
      if (llvm::Error failure =
              copyFiles({entry.path()}, (to / entry.path().lexically_relative(from)).parent_path()))
        return failure;
  return llvm::Error::success();
}

/// A test that any shard left out is left out for all.
std::map<std::string, TestStatus> leftOutTests(const Shards &shards) {
  std::map<std::string, TestStatus> leftOut;
  for (const auto &[index, shard] : shards) {
    const Suite suite = loadSuite(shard.layout, shard.plan.tests);
    for (const Test *test : suite.smallestTests())
      if (TestStatus status = suite.statusOf(*test); !status.isUsable())
        leftOut.emplace(test->name, std::move(status));
  }
  return leftOut;
}

} // namespace

llvm::Error mergeShards(llvm::ArrayRef<fs::path> folders, const fs::path &output,
                        Observer &observer) {
  Shards shards;
  CampaignPlan merged;
  const OutputLayout layout{realPath(output)};
  for (const fs::path &folder : folders) {
    if (realPath(folder) == layout.output)
      return makeError(folder.string() + " is a shard, so the merge cannot be written there");
    llvm::Expected<CampaignPlan> plan = readPlan({folder});
    if (!plan)
      return plan.takeError();
    if (llvm::Error failure = checkFit(shards, {folder}, *plan))
      return failure;
    // A shard with no mutant has no baseline either.
    if (merged.tests.empty())
      merged = *plan;
    std::erase_if(plan->mutants, [](const PlannedMutant &one) { return !one.selected; });
    plan->mutants.shrink_to_fit();
    const unsigned index = plan->settings.shard.index;
    shards[index] = {{folder}, std::move(*plan)};
  }
  const Shard base = std::exchange(merged.settings.shard, Shard());
  for (unsigned index = 1; index <= base.count; ++index) {
    if (!shards.contains(index))
      return makeError("shard " + llvm::Twine(index) + "/" + llvm::Twine(base.count) +
                       " is missing");
    if (llvm::Error failure = checkFinished(shards[index]))
      return failure;
  }

  llvm::Expected<Descriptor> lock = lockOutput(layout.output);
  if (!lock)
    return lock.takeError();
  removeTree(layout.campaign());
  merged.merged = true;
  const std::map<std::string, TestStatus> leftOut = leftOutTests(shards);
  for (Test &test : merged.tests)
    if (leftOut.contains(test.name))
      test.status = leftOut.at(test.name);
  const Suite mergedSuite(merged.tests);
  std::set<std::string> selected;
  for (const auto &[index, shard] : shards) {
    const Suite suite = loadSuite(shard.layout, shard.plan.tests);
    for (const PlannedMutant &planned : shard.plan.mutants) {
      const std::string &id = planned.mutant.id;
      selected.insert(id);
      std::optional<KnownOutcome> known = findOutcome(shard.layout, shard.plan, suite, planned);
      if (!known)
        continue;
      Outcome &outcome = known->outcome;
      // A kill may name a case of a test that was not split.
      const auto problem = llvm::find_if(leftOut, [&](const auto &ofTest) {
        return outcome.killingTest == ofTest.first ||
               outcome.killingTest.starts_with(caseName(ofTest.first, ""));
      });
      if (problem != leftOut.end()) {
        outcome = Outcome();
        outcome.reason = "its kill is withdrawn: in another shard, " + problem->first + " " +
                         problem->second.reason;
        observer.warn(id + ": " + outcome.reason);
      }
      if (outcome.killingTests)
        std::erase_if(*outcome.killingTests,
                      [&](const std::string &name) { return leftOut.contains(name); });
      if (llvm::Error failure = saveOutcome(layout, merged, mergedSuite, planned, outcome, nullptr))
        return failure;
      if (llvm::Error failure = copyFolder(shard.layout.kept() / id, layout.kept() / id))
        return failure;
    }
    for (const fs::path &folder :
         {layout.pictures(), layout.originals(), layout.log("").parent_path()})
      if (llvm::Error failure = copyFolder(shard.layout.campaign() / folder.filename(), folder))
        return failure;
  }
  for (PlannedMutant &planned : merged.mutants)
    planned.selected = selected.contains(planned.mutant.id);
  if (llvm::Error failure = copyFolder(shards[base.index].layout.baseline(), layout.baseline()))
    return failure;
  return writePlan(layout, merged);
}

} // namespace guimut
