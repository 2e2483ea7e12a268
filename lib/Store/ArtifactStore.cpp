#include "Store/ArtifactStore.h"

#include "Emit/Emit.h"
#include "Model/Property.h"
#include "Support/FileTree.h"

namespace guimut {

/// All of a short run's, and of a long one's those shown around the first mismatches.
static std::vector<fs::path> picturesToKeep(const RunResult &run,
                                            llvm::ArrayRef<Mismatch> mismatches) {
  constexpr size_t fewPictures = 32, mismatchesShown = 3, reach = 3;
  std::vector<fs::path> pictures = run.pictureFiles;
  if (pictures.size() <= fewPictures)
    return pictures;
  std::set<std::string> near;
  for (const auto &trace : run.traces)
    for (const TraceWidget &widget : trace->widgets)
      if (const Timeline *timeline = widget.timeline(property::picture))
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

/// A log outlives the workspace, and may be read beside another clone. So it names the project's
/// files from the top of the repository.
static std::string withoutWorkspace(llvm::StringRef log, const OutputLayout &layout) {
  const std::string start = layout.sharedWorkspace().parent_path() / "";
  std::string text;
  for (size_t at; (at = log.find(start)) != llvm::StringRef::npos;) {
    text += log.take_front(at);
    // The workspace's name comes next, and then that of the top.
    log = log.substr(at + start.size()).split('/').second;
    log = log.substr(log.find_first_of("/\"'\n"));
    if (!log.consume_front("/"))
      text += '.';
  }
  return text += log;
}

bool ArtifactStore::makeRoom(uint64_t bytes) {
  const std::lock_guard guard(mutex);
  if (!keptBytes)
    keptBytes = sizeOfTree(layout.kept()) + sizeOfTree(layout.pictures());
  if (*keptBytes + bytes <= mostBytes) {
    *keptBytes += bytes;
    return true;
  }
  if (!std::exchange(hasWarned, true))
    observer.warn("max-kept-size is used up, so further mutants get no pictures in the report");
  return false;
}

llvm::Error ArtifactStore::saveExample(const std::string &id, const RunResult &run,
                                       llvm::ArrayRef<Mismatch> mismatches) {
  const std::vector<fs::path> pictures = picturesToKeep(run, mismatches);
  uint64_t bytes = 0;
  for (const fs::path &trace : run.traceFiles)
    bytes += fs::file_size(trace);
  for (const fs::path &picture : pictures)
    bytes += fs::exists(layout.pictures() / picture.filename()) ? 0 : fs::file_size(picture);
  if (!makeRoom(bytes))
    return llvm::Error::success();
  if (llvm::Error failure = copyFiles(pictures, layout.pictures()))
    return failure;
  return copyFiles(run.traceFiles, layout.kept() / id);
}

llvm::Error ArtifactStore::save(const TestFailure &failure) const {
  return writeFile(layout.testLog(failure.test->name), withoutWorkspace(failure.output, layout));
}

llvm::Error ArtifactStore::save(const Mutant &mutant, const Judgement &judgement) {
  llvm::Expected<std::string> patch = formatPatch(layout.originals(), mutant);
  if (!patch)
    return patch.takeError();
  if (llvm::Error failure = writeFile(layout.patch(mutant.id), *patch))
    return failure;
  if (judgement.log)
    if (llvm::Error failure =
            writeFile(layout.log(mutant.id), withoutWorkspace(*judgement.log, layout)))
      return failure;
  if (judgement.brokenTest)
    if (llvm::Error failure = save(*judgement.brokenTest))
      return failure;
  removeTree(layout.kept() / mutant.id);
  return judgement.example
             ? saveExample(mutant.id, *judgement.example, judgement.outcome.mismatches)
             : llvm::Error::success();
}

} // namespace guimut
