#include "Store/SavedCampaign.h"

#include "Emit/Emit.h"
#include "Model/JsonFields.h"
#include "Store/Gate.h"
#include "Support/Error.h"
#include "Support/FileTree.h"

namespace guimut {

llvm::Expected<SavedCampaign> SavedCampaign::open(const fs::path &output) {
  llvm::Expected<CampaignPlan> plan = readPlan({output});
  if (!plan)
    return plan.takeError();
  return SavedCampaign({output}, std::move(*plan));
}

static constexpr auto newMissFields = [](auto &ids, auto field) { field("ids", ids); };

Results SavedCampaign::results(Detail detail) const {
  Results results = collectResults(layout, plan, detail);
  if (const auto ids =
          recall<std::set<std::string>>(layout.newMisses(), "guimut-new-misses", newMissFields))
    markNewMisses(results, *ids);
  return results;
}

llvm::Error SavedCampaign::saveNewMisses(const std::set<std::string> &ids) const {
  return writeFile(layout.newMisses(),
                   formatStored("guimut-new-misses", writeFields(ids, newMissFields)));
}

std::vector<std::string> SavedCampaign::ids() const {
  std::vector<std::string> ids;
  ids.reserve(plan.mutants.size());
  for (const PlannedMutant &planned : plan.mutants)
    ids.push_back(planned.mutant.id);
  return ids;
}

Result SavedCampaign::result(const std::string &id) const {
  CampaignPlan narrowed = plan;
  std::erase_if(narrowed.mutants, [&](const PlannedMutant &each) { return each.mutant.id != id; });
  return collectResults(layout, narrowed, Detail::Full).results.at(0);
}

llvm::Expected<std::string> SavedCampaign::patch(const std::string &id) const {
  for (const PlannedMutant &planned : plan.mutants)
    if (planned.mutant.id == id)
      return formatPatch(layout.originals(), planned.mutant);
  return makeError("the campaign has no mutant " + id);
}

std::vector<fs::path> SavedCampaign::baselineTraces(llvm::ArrayRef<Result> results) const {
  constexpr uint64_t largeBytes = 8 << 20;
  std::set<llvm::StringRef> spare;
  for (const Test &test : plan.tests)
    if (test.isCase() && test.status.isUsable())
      spare.insert(test.program);
  for (const Result &result : results)
    for (const Mismatch &mismatch : result.outcome.mismatches)
      spare.erase(mismatch.test);
  std::vector<fs::path> folders;
  for (const Test &test : plan.tests)
    if (const fs::path folder = layout.baseline() / test.traces / "0";
        fs::exists(folder) && (!spare.contains(test.name) || sizeOfTree(folder) <= largeBytes))
      folders.push_back(folder);
  return folders;
}

} // namespace guimut
