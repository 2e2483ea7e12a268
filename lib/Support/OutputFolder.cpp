#include "Support/OutputFolder.h"

#include "Support/Error.h"
#include "Support/OutputLayout.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

static constexpr const char *outputMarker = ".guimut-output";

/// A cache may bring back the results alone, without the marker.
static bool holdsOnlyResults(const fs::path &folder) {
  const OutputLayout layout = {folder};
  std::error_code absent;
  return fs::exists(layout.plan(), absent) &&
         llvm::all_of(fs::directory_iterator(folder, absent),
                      [&](const fs::path &entry) {
                        // `guimut report` may have added its page since.
                        return entry == layout.campaign() || entry == layout.key() ||
                               llvm::is_contained({"report.html", "report-pictures"},
                                                  entry.filename().native());
                      }) &&
         readFileOrEmpty(layout.plan()).find(R"("format":"guimut-campaign")") != std::string::npos;
}

bool isOutputFolder(const fs::path &folder) {
  std::error_code absent;
  return fs::exists(folder / outputMarker, absent) || holdsOnlyResults(folder);
}

llvm::Error claimOutputFolder(const fs::path &folder) {
  std::error_code absent;
  if (fs::exists(folder / outputMarker, absent))
    return llvm::Error::success();
  if (fs::exists(folder, absent) && !fs::is_directory(folder, absent))
    return makeError("the output folder " + folder.string() + " is a file; choose another with -o");
  if (fs::directory_iterator entry(folder, absent);
      entry != fs::directory_iterator() && !holdsOnlyResults(folder))
    return makeError("the output folder " + folder.string() +
                     " holds files that guimut did not make, such as " +
                     entry->path().filename().string() + "; choose another with -o");
  if (llvm::Error failure = writeFile(folder / outputMarker, "guimut may replace anything here.\n"))
    return failure;
  return writeFile(folder / ".gitignore", "*\n");
}

} // namespace guimut
