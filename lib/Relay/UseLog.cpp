#include "Relay/UseLog.h"

#include "Relay/Variables.h"

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdint>
#include <cstring>

#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace guimut::relay {
namespace {

/// A compiler tries thousands of paths for each file. Only the headers that it finds are of use.
bool isCompilerNoise(Use use, const char *path) {
  const std::string_view name = program_invocation_short_name;
  if (!name.starts_with("cc1") && !name.starts_with("clang") && name != "ccache" && name != "moc")
    return false;
  const int errorOfProgram = errno;
  struct stat status{};
  const bool isFile = (use == Use::Read || use == Use::Look) &&
                      !std::string_view(path).starts_with("/usr/include/") &&
                      syscall(SYS_newfstatat, AT_FDCWD, path, &status, 0) == 0 &&
                      S_ISREG(status.st_mode);
  errno = errorOfProgram;
  return !isFile;
}

const char *useLog() {
  static std::atomic<const char *> known;
  if (!known && firstEntry()) {
    const char *log = relayedValue(useLogEntry);
    known = log ? log : "";
  }
  const char *log = known;
  return log && *log ? log : nullptr;
}

/// Programs ask for the same things in loops. A record that is forgotten is only written again.
bool wasJustNoted(Use use, const char *subject) {
  static std::atomic<uint64_t> recent[4096];
  uint64_t hash = static_cast<uint64_t>(use);
  for (; *subject; ++subject)
    hash = (hash ^ static_cast<unsigned char>(*subject)) * 1099511628211ULL;
  return recent[(hash >> 20) % std::size(recent)].exchange(hash) == hash;
}

/// The dynamic loader opens its files without the C library. Plug-ins show only at the end.
[[gnu::constructor, gnu::destructor]] void noteLoadedFiles() {
  if (!useLog())
    return;
  char program[PATH_MAX] = {};
  if (syscall(SYS_readlinkat, AT_FDCWD, "/proc/self/exe", program, sizeof program - 1) > 0)
    noteUse(Use::Run, program);
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *) {
        if (library->dlpi_name[0] == '/')
          noteUse(Use::Run, library->dlpi_name);
        return 0;
      },
      nullptr);
}

} // namespace

void appendRecord(const char *log, Use use, const char *subject) {
  const int errorOfProgram = errno;
  // The file is not kept open, since programs close descriptors that they do not know.
  const int file = syscall(SYS_openat, AT_FDCWD, log, O_WRONLY | O_APPEND | O_CREAT, 0600);
  const iovec parts[] = {{&use, 1}, {const_cast<char *>(subject), strlen(subject) + 1}};
  syscall(SYS_writev, file, parts, 2);
  syscall(SYS_close, file);
  errno = errorOfProgram;
}

void noteUse(Use use, const char *subject) {
  if (const char *log = useLog();
      log && !wasJustNoted(use, subject) && !isCompilerNoise(use, subject))
    appendRecord(log, use, subject);
}

} // namespace guimut::relay
