#include "Support/Files.h"

#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <algorithm>
#include <random>

namespace guimut {

llvm::Expected<std::string> readFile(const fs::path &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path.native(), /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false, /*IsVolatile=*/true);
  if (!buffer)
    return makeError("cannot read " + path.string() + ": " + buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

/// LLVM's temporary files would do, but it adds each to a list that never shrinks and that it walks
/// for the next, so their cost grows with the square of their number.
static std::error_code replaceFile(const fs::path &path, llvm::StringRef bytes) {
  thread_local std::random_device random;
  const std::string temporary = path.native() + ".temp-" + llvm::utohexstr(random());
  std::error_code problem;
  llvm::raw_fd_ostream out(temporary, problem, llvm::sys::fs::CD_CreateNew);
  if (problem)
    return problem;
  out.SetUnbuffered();
  out << bytes;
  out.close();
  problem = out.error();
  // A stream that dies with its error set aborts the program, as on a full disk.
  out.clear_error();
  if (!problem)
    fs::rename(temporary, path, problem);
  if (std::error_code ignored; problem)
    fs::remove(temporary, ignored);
  return problem;
}

llvm::Error writeFile(const fs::path &path, llvm::StringRef bytes) {
  std::error_code problem;
  if (path.has_parent_path())
    fs::create_directories(path.parent_path(), problem);
  if (!problem)
    problem = replaceFile(path, bytes);
  if (problem)
    return makeError("cannot write " + path.string() + ": " + problem.message());
  return llvm::Error::success();
}

fs::path realPath(const fs::path &path) {
  std::error_code problem;
  fs::path absolute = fs::absolute(path, problem);
  fs::path real = fs::weakly_canonical(absolute, problem);
  if (problem)
    real = absolute.lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

bool isWithin(const fs::path &path, const fs::path &folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::string digest(llvm::StringRef bytes) {
  return llvm::utohexstr(llvm::xxh3_64bits(bytes), /*LowerCase=*/true, /*Width=*/16);
}

void removeTree(const fs::path &path) {
  std::error_code problem;
  if (fs::is_directory(fs::symlink_status(path, problem))) {
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, problem);
    for (fs::directory_iterator entry(path, problem); entry != fs::directory_iterator();
         entry.increment(problem))
      removeTree(entry->path());
  }
  fs::remove(path, problem);
}

} // namespace guimut
