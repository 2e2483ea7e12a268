#include "Support/Files.h"

#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>

namespace guimut {

llvm::Expected<std::string> readFile(const fs::path &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path.native(), /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false, /*IsVolatile=*/true);
  if (!buffer)
    return makeError("cannot read " + path.string() + ": " + buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

std::string readFileOrEmpty(const fs::path &path) {
  return expectedToOptional(readFile(path)).value_or("");
}

void readInPieces(std::istream &input, llvm::function_ref<bool(llvm::StringRef)> take) {
  for (char piece[1 << 16]; input.read(piece, sizeof piece), input.gcount() > 0;)
    if (!take(llvm::StringRef(piece, input.gcount())))
      return;
}

llvm::Error readInPieces(const fs::path &path, llvm::function_ref<bool(llvm::StringRef)> take) {
  std::ifstream input(path, std::ios::binary);
  readInPieces(input, take);
  if (input.fail() && !input.eof())
    return makeError("cannot read " + path.string() + ": " + std::strerror(errno));
  return llvm::Error::success();
}

/// LLVM's temporary files would do, but it adds each to a list that never shrinks and that it walks
/// for the next, so their cost grows with the square of their number.
static llvm::Error replaceFile(const fs::path &path,
                               llvm::function_ref<llvm::Error(llvm::raw_fd_ostream &)> fill) {
  std::error_code problem;
  auto cannotWrite = [&] {
    return makeError("cannot write " + path.string() + ": " + problem.message());
  };
  if (path.has_parent_path())
    fs::create_directories(path.parent_path(), problem);
  if (problem)
    return cannotWrite();
  thread_local std::random_device random;
  const std::string temporary = path.native() + ".temp-" + llvm::utohexstr(random());
  llvm::raw_fd_ostream out(temporary, problem, llvm::sys::fs::CD_CreateNew);
  if (problem)
    return cannotWrite();
  out.SetUnbuffered();
  llvm::Error failure = fill(out);
  out.close();
  problem = out.error();
  // A stream that dies with its error set aborts the program, as on a full disk.
  out.clear_error();
  if (!failure && !problem)
    fs::rename(temporary, path, problem);
  if (std::error_code ignored; failure || problem)
    fs::remove(temporary, ignored);
  return failure || !problem ? std::move(failure) : cannotWrite();
}

llvm::Error writeFile(const fs::path &path, llvm::StringRef bytes) {
  return replaceFile(path, [&](llvm::raw_ostream &out) {
    out << bytes;
    return llvm::Error::success();
  });
}

llvm::Error copyFile(const fs::path &from, const fs::path &to) {
  return replaceFile(to, [&](llvm::raw_fd_ostream &out) {
    return readInPieces(from, [&](llvm::StringRef piece) {
      out << piece;
      return !out.has_error();
    });
  });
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

std::string formatDigest(uint64_t hash) {
  return llvm::utohexstr(hash, /*LowerCase=*/true, /*Width=*/16);
}

std::string digest(llvm::StringRef bytes) { return formatDigest(llvm::xxh3_64bits(bytes)); }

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
