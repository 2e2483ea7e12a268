#include "Campaign/Judging/Court.h"

#include "Campaign/Disk.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

llvm::Expected<const Baseline &> Court::baseline() {
  const std::lock_guard guard(mutex);
  if (!loadedBaseline) {
    std::vector<fs::path> folders;
    for (const Test &test : plan.tests)
      if (test.problem.empty() && !test.traces.empty())
        folders.push_back(layout.baseline() / test.traces);
    llvm::Expected<Traces> traces = loadTraces(folders, Unfinished::Accept);
    if (!traces)
      return traces.takeError();
    loadedBaseline.emplace(*traces);
  }
  return *loadedBaseline;
}

double Court::timeoutFor(const Test &test) const {
  const double scaled = plan.settings.timeoutFactor * test.seconds;
  const double generous = plan.settings.timeoutFloor + scaled;
  return test.timeLimit > 0 ? std::min(generous, std::max(test.timeLimit, scaled)) : generous;
}

bool Court::hasLooseCases(const Test &test) const {
  return !test.ordered && &test != &plan.tests.back() && (&test + 1)->program == test.name;
}

/// From the narrowest to the widest.
static std::array<std::string, 4> neighbourhoodsOf(const Mutant &mutant) {
  const Site &site = *mutant.site;
  return {site.key, site.location.file + ":" + site.widget, site.location.file, ""};
}

void Court::noteKill(const Test &killer, const Mutant &mutant) {
  const std::lock_guard guard(mutex);
  for (const std::string &neighbourhood : neighbourhoodsOf(mutant))
    ++kills[neighbourhood][&killer];
}

std::vector<const Test *> Court::likeliestFirst(std::vector<const Test *> tests, const Suite &suite,
                                                const Mutant &mutant) {
  const std::lock_guard guard(mutex);
  const std::array<std::string, 4> neighbourhoods = neighbourhoodsOf(mutant);
  for (const auto &[killer, count] : kills[neighbourhoods[1]])
    if (killer->isCase() && suite.isUsable(*killer) && killer->reaches(mutant.site->key) &&
        llvm::is_contained(tests, suite.find(killer->program)))
      tests.push_back(killer);
  std::map<const Test *, std::array<double, 4>> likelihood;
  for (const auto &[index, neighbourhood] : llvm::enumerate(neighbourhoods))
    for (const auto &[killer, count] : kills[neighbourhood])
      likelihood[killer][index] = count;
  std::ranges::sort(tests, std::greater(), [&](const Test *test) {
    return std::tuple(likelihood[test], -test->seconds, test);
  });
  return tests;
}

/// All of a short run's, and of a long one's those shown around the first mismatches.
static std::vector<fs::path> picturesToKeep(const TestRun &run, const Traces &traces,
                                            llvm::ArrayRef<Mismatch> mismatches) {
  constexpr size_t fewPictures = 32, mismatchesShown = 3, reach = 3;
  std::vector<fs::path> pictures = filesIn(run.pictures(), ".png");
  if (pictures.size() <= fewPictures)
    return pictures;
  std::set<std::string> near;
  for (const auto &trace : traces)
    for (const TraceWidget &widget : trace->widgets)
      if (const Timeline *timeline = widget.timeline("picture"))
        for (const Mismatch &mismatch : mismatches.take_front(mismatchesShown)) {
          const size_t middle = timeline->changesUntil(mismatch.step);
          const llvm::ArrayRef changes = timeline->changes;
          for (const Timeline::Change &change :
               changes.take_front(middle + reach).drop_front(middle - std::min(middle, reach)))
            near.insert(change.value.text().trim('"').str());
        }
  std::erase_if(pictures, [&](const fs::path &path) { return !near.contains(path.filename()); });
  return pictures;
}

llvm::Error Court::keep(const std::string &id, const TestRun &run, const Traces &traces,
                        llvm::ArrayRef<Mismatch> mismatches) {
  std::vector<fs::path> pictures = picturesToKeep(run, traces, mismatches);
  uint64_t size = sizeOfTree(run.traces());
  for (const fs::path &picture : pictures)
    size += fs::exists(layout.pictures() / picture.filename()) ? 0 : fs::file_size(picture);
  {
    const std::lock_guard guard(mutex);
    if (!keptSize)
      keptSize = sizeOfTree(layout.kept()) + sizeOfTree(layout.pictures());
    if (*keptSize + size > plan.settings.maxKeptSize) {
      if (!std::exchange(warnedOfKeptSize, true))
        observer.warn("max-kept-size is used up, so further mutants get no pictures in the report");
      return llvm::Error::success();
    }
    *keptSize += size;
  }
  if (llvm::Error failure = copyFiles(pictures, layout.pictures()))
    return failure;
  return copyFiles(filesIn(run.traces(), ".jsonl"), layout.kept() / id);
}

} // namespace guimut
