#include "Platform/TemporaryFolder.h"

#include "Support/Error.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"

#include <sys/stat.h>
#include <unistd.h>

namespace guimut {

static fs::path systemTemporaryFolder() {
  llvm::SmallString<64> folder;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, folder);
  // LD_PRELOAD could not name the relay in such a folder.
  const fs::path real = realPath(folder.c_str());
  return real.native().find_first_of(" :") == std::string::npos ? real : realPath("/tmp");
}

llvm::Expected<TemporaryFolder> TemporaryFolder::make(const std::string &prefix) {
  const fs::path parent = systemTemporaryFolder();
  std::string name = parent / (prefix + "-XXXXXX");
  if (!mkdtemp(name.data()))
    return makeError("cannot make a folder in " + parent.string() + ": " + llvm::sys::StrError());
  return TemporaryFolder(name);
}

void TemporaryFolder::removeLeftovers(const std::string &prefix) {
  std::error_code absent;
  for (const fs::path &path : fs::directory_iterator(systemTemporaryFolder(), absent))
    if (struct stat status; path.filename().string().starts_with(prefix + "-") &&
                            lstat(path.c_str(), &status) == 0 && status.st_uid == getuid())
      removeTree(path);
}

TemporaryFolder::~TemporaryFolder() {
  if (!folder.empty())
    removeTree(folder);
}

} // namespace guimut
