#include "Campaign/Disk.h"

#include "Support/Error.h"
#include "Support/OutputFolder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/statvfs.h>

namespace guimut {

llvm::Error checkSpace(const fs::path &folder, llvm::StringRef outputOfFailure) {
  constexpr uint64_t leastFreeBytes = 1 << 20;
  struct statvfs disk{};
  const bool full =
      statvfs(folder.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
      (disk.f_bavail * disk.f_frsize < leastFreeBytes || (disk.f_files > 0 && disk.f_favail < 16));
  if (full || outputOfFailure.contains("No space left on device") ||
      outputOfFailure.contains("Disk quota exceeded"))
    return makeError("no space is left on the disk of " + folder.string() +
                     "; finished results are saved, so free some and run again");
  return llvm::Error::success();
}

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
  auto bytes = llvm::MemoryBuffer::getFile(path.native(), false, /*RequiresNullTerminator=*/false);
  return bytes ? digest((*bytes)->getBuffer()) : "";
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
    llvm::Expected<std::string> bytes = readFile(file);
    if (!bytes)
      return bytes.takeError();
    if (llvm::Error failure = writeFile(copy, *bytes))
      return failure;
    fs::last_write_time(copy, fs::last_write_time(file));
  }
  return llvm::Error::success();
}

llvm::Expected<Descriptor> lockFile(const fs::path &path, LockKind kind, bool wait) {
  std::error_code reportedByOpen;
  fs::create_directories(path.parent_path(), reportedByOpen);
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  const int operation = (kind == LockKind::Shared ? LOCK_SH : LOCK_EX) | (wait ? 0 : LOCK_NB);
  if (file && llvm::sys::RetryAfterSignal(-1, [&] { return flock(file.get(), operation); }) == 0)
    return file;
  if (errno == EWOULDBLOCK)
    return Descriptor();
  return makeError("cannot lock " + path.string() + ": " + llvm::sys::StrError());
}

llvm::Expected<Descriptor> lockOutput(const fs::path &output, bool shared) {
  if (llvm::Error failure = claimOutputFolder(output))
    return failure;
  llvm::Expected<Descriptor> lock =
      lockFile(output / ".lock", shared ? LockKind::Shared : LockKind::Exclusive, /*wait=*/false);
  if (lock && !*lock)
    return makeError("another campaign is running in " + output.string() +
                     "; wait for it, or choose another folder with -o");
  return lock;
}

} // namespace guimut
