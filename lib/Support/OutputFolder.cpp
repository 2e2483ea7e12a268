#include "Support/OutputFolder.h"

#include "Support/Error.h"

namespace guimut {

static constexpr const char *outputMarker = ".guimut-output";

bool isOutputFolder(const fs::path &folder) {
  std::error_code absent;
  return fs::exists(folder / outputMarker, absent);
}

llvm::Error claimOutputFolder(const fs::path &folder) {
  if (isOutputFolder(folder))
    return llvm::Error::success();
  std::error_code absent;
  if (fs::exists(folder, absent) && !fs::is_directory(folder, absent))
    return makeError("the output folder " + folder.string() + " is a file; choose another with -o");
  if (fs::directory_iterator entry(folder, absent); entry != fs::directory_iterator())
    return makeError("the output folder " + folder.string() +
                     " holds files that guimut did not make, such as " +
                     entry->path().filename().string() + "; choose another with -o");
  if (llvm::Error failure = writeFile(folder / outputMarker, "guimut may replace anything here.\n"))
    return failure;
  return writeFile(folder / ".gitignore", "*\n");
}

} // namespace guimut
