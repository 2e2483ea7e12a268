#include "Support/FileTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

// LLVM's copy of this hash cannot take its bytes in pieces.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace guimut {

std::vector<fs::path> filesIn(const fs::path &folder, llvm::StringRef extension) {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::path &path : fs::directory_iterator(folder, absent))
    if (path.extension() == extension.str())
      files.push_back(path);
  llvm::sort(files);
  return files;
}

uint64_t sizeOfTree(const fs::path &folder) {
  uint64_t total = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone))
    if (const uintmax_t size = entry->file_size(gone); !gone)
      total += size;
  return total;
}

std::string digestOfPath(const fs::path &path) {
  std::error_code absent;
  if (fs::is_directory(path, absent)) {
    std::vector<std::string> names;
    for (const fs::path &entry : fs::directory_iterator(path, absent))
      names.push_back(entry.filename());
    llvm::sort(names);
    return digest(llvm::join(names, "/"));
  }
  if (!fs::is_regular_file(path, absent))
    return "";
  XXH3_state_t state = {};
  XXH3_64bits_reset(&state);
  if (errorToBool(readInPieces(path, [&](llvm::StringRef piece) {
        return XXH3_64bits_update(&state, piece.data(), piece.size()) == XXH_OK;
      })))
    return "";
  return formatDigest(XXH3_64bits_digest(&state));
}

std::string digestOfTree(const fs::path &folder) {
  std::vector<std::string> files;
  std::error_code absent;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder, absent))
    if (entry.is_regular_file())
      files.push_back(entry.path().lexically_relative(folder).native() + digestOfPath(entry));
  llvm::sort(files);
  return digest(llvm::join(files, "\n"));
}

llvm::Error copyFiles(const std::vector<fs::path> &files, const fs::path &folder) {
  for (const fs::path &file : files) {
    const fs::path copy = folder / file.filename();
    if (fs::exists(copy))
      continue;
    if (llvm::Error failure = copyFile(file, copy))
      return failure;
    fs::last_write_time(copy, fs::last_write_time(file));
  }
  return llvm::Error::success();
}

} // namespace guimut
