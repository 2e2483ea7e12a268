#include "Platform/Disk.h"

#include "Support/Error.h"

#include "llvm/Support/Errno.h"

#include <fstream>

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

std::string bootId() {
  std::string id;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> id;
  return id;
}

} // namespace guimut
