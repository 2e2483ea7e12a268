#include "Scanning.h"
#include "Progress.h"

#include "Project/Scanning.h"
#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

llvm::Expected<ScanOutcome> scanProject(const Project &project) {
  Progress progress(/*quiet=*/false);
  return scanProject(project, progress);
}

std::string summariseSkipped(const Catalogue &catalogue) {
  std::map<std::string, size_t> counts;
  for (const SkippedSite &site : catalogue.skipped)
    ++counts[(site.acronym.empty() ? "" : site.acronym + ": ") + site.reason];
  if (counts.empty())
    return "";
  std::string text = "Skipped " + counted(catalogue.skipped.size(), "site") + ":\n";
  for (const auto &[reason, count] : counts)
    text += llvm::formatv("{0,6}  {1}\n", count, reason);
  return text;
}

} // namespace guimut
