#include "Campaign/Selection.h"

#include "Support/Error.h"
#include "Support/Shuffle.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {
namespace {

std::vector<PlannedMutant *> selectedOf(CampaignPlan &plan) {
  std::vector<PlannedMutant *> selected;
  for (PlannedMutant &planned : plan.mutants)
    if (planned.selected)
      selected.push_back(&planned);
  return selected;
}

llvm::Error keepNamed(CampaignPlan &plan) {
  std::set<std::string> all, wanted;
  for (const PlannedMutant &planned : plan.mutants)
    all.insert(planned.mutant.id);
  const std::vector<std::string> ids(all.begin(), all.end());
  const std::string scope =
      plan.settings.operators.empty() ? "" : " of --op=" + llvm::join(plan.settings.operators, ",");
  std::map<llvm::StringRef, bool> findingHasMutant;
  for (const std::string &word : plan.settings.only) {
    const auto [typed, finding] = llvm::StringRef(word).split(ofFindingMark);
    if (!finding.empty()) {
      findingHasMutant[finding] |= all.contains(typed.str());
      wanted.emplace(typed);
      continue;
    }
    if (llvm::none_of(ids, [&](llvm::StringRef id) { return id.starts_with_insensitive(word); }))
      return makeError(llvm::Twine("there is no mutant ") + word + scope + didYouMean(word, ids));
    llvm::Expected<std::string> id = completeId(word, ids, "the project");
    if (!id)
      return id.takeError();
    wanted.insert(*id);
  }
  for (const auto &[finding, hasMutant] : findingHasMutant)
    if (!hasMutant)
      return makeError("there is no mutant" + scope + " left in the finding " + finding);
  for (PlannedMutant &planned : plan.mutants)
    planned.selected &= wanted.contains(planned.mutant.id);
  return llvm::Error::success();
}

/// Takes every kth mutant of a list that is grouped by operator and file. Each group then gets its
/// share and each mutant has the same chance, so the sample's score estimates the whole.
void keepSample(CampaignPlan &plan, size_t size) {
  const unsigned seed = plan.settings.seed;
  std::vector<std::tuple<std::string, uint64_t, uint64_t, PlannedMutant *>> order;
  for (PlannedMutant *planned : selectedOf(plan)) {
    const Mutant &mutant = planned->mutant;
    order.emplace_back(mutant.acronym,
                       shuffleKey(seed, mutant.acronym + mutant.site->location.file),
                       shuffleKey(seed, mutant.id), planned);
  }
  if (size >= order.size())
    return;
  llvm::sort(order);
  for (const auto &entry : order)
    std::get<PlannedMutant *>(entry)->selected = false;
  const uint64_t offset = shuffleKey(seed, "") % order.size();
  for (uint64_t pick = 0; pick < size; ++pick)
    std::get<PlannedMutant *>(order[(pick * order.size() + offset) / size])->selected = true;
  plan.sampled = true;
}

} // namespace

llvm::Error selectMutants(CampaignPlan &plan, const std::set<std::string> &affected) {
  for (PlannedMutant &planned : plan.mutants)
    planned.selected = !planned.mutant.ignoreReason;
  if (llvm::Error failure = plan.settings.only.empty() ? llvm::Error::success() : keepNamed(plan))
    return failure;
  if (!plan.settings.since.empty())
    for (PlannedMutant &planned : plan.mutants)
      planned.selected &= affected.contains(planned.mutant.id);
  if (plan.settings.sample)
    keepSample(plan, *plan.settings.sample);
  noteChosenSites(plan);
  return llvm::Error::success();
}

void noteChosenSites(CampaignPlan &plan) {
  plan.chosenSites.clear();
  for (const PlannedMutant *planned : selectedOf(plan))
    plan.chosenSites.insert(planned->mutant.site->key);
}

void keepShard(CampaignPlan &plan) {
  std::vector<PlannedMutant *> selected = selectedOf(plan);
  std::ranges::sort(selected, {}, [](PlannedMutant *planned) { return planned->mutant.id; });
  const Shard &shard = plan.settings.shard;
  for (const auto &[index, planned] : llvm::enumerate(selected))
    planned->selected = index % shard.count == shard.index - 1;
}

} // namespace guimut
