#include "Campaign/Judging/Stamps.h"

#include "Campaign/Disk.h"
#include "Campaign/JsonFields.h"
#include "Support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

Stamper::Stamper(const CampaignPlan &plan, fs::path sources, const FileDigests &files)
    : sources(std::move(sources)) {
  const Settings &settings = plan.settings;
  common = llvm::formatv("{0}\n{1}\n{2} {3} {4} {5} {6} {7}",
                         llvm::join(settings.environment, "\n"), settings.windowManager,
                         settings.screen, settings.wholePrograms, settings.baselineRuns,
                         settings.noState, settings.noPictures, settings.rebuildEach);
  for (const fs::path &library : filesIn(libraryFolder(), ".so"))
    common += digestOfPath(library);
  project = plan.recipe.command + llvm::join(plan.recipe.options, "\n");
  for (const auto &[file, bytes] : files)
    if (file != settingsFileName)
      project.append(file).append(bytes);
  project = digest(project);
}

const std::string &Stamper::digestOnce(const fs::path &path) {
  const auto [entry, isNew] = digests.try_emplace(path);
  if (isNew)
    entry->second = digestOfPath(path);
  return entry->second;
}

std::string Stamper::definitionOf(const Test &listed) {
  std::string text = common + jsonText(listed);
  // A script outside the project is seen by no watch. Other files there may be the test's output.
  llvm::SmallVector<llvm::StringRef> words;
  for (const std::string &argument : listed.step.arguments) {
    words.push_back(argument);
    llvm::SplitString(argument, words, " \t\n'\";&|()");
  }
  for (llvm::StringRef word : words)
    if (word.starts_with("/") &&
        (access(word.str().c_str(), X_OK) == 0 || word.ends_with(".sh") || word.ends_with(".py")))
      if (std::error_code absent; fs::is_regular_file(word.str(), absent))
        text += digestOnce(word.str());
  return digest(text);
}

std::string Stamper::stamp(const std::string &definition, llvm::ArrayRef<std::string> reads) {
  std::string text = definition;
  for (const std::string &path : reads)
    text += path + digestOnce(sources / path);
  return digest(text);
}

} // namespace guimut
