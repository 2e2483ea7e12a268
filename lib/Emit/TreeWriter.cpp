#include "Emit/TreeWriter.h"

namespace guimut {

static bool makeHardLink(const fs::path &original, const fs::path &link) {
  std::error_code problem;
  fs::create_directories(link.parent_path(), problem);
  fs::create_hard_link(original, link, problem);
  return !problem;
}

llvm::Error TreeWriter::write(const Overlay &overlay, const fs::path &folder) {
  for (const auto &[file, bytes] : overlay) {
    const fs::path path = folder / file;
    if (isWithin(file, runtimeFolderName)) {
      fs::path &original = written[bytes];
      if (!original.empty() && makeHardLink(original, path))
        continue;
      // A file takes only so many links, so the next ones go to this copy.
      original = path;
    }
    if (llvm::Error failure = writeFile(path, bytes))
      return failure;
  }
  return llvm::Error::success();
}

} // namespace guimut
