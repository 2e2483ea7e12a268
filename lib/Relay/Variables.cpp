// Allocators and static initialisers call getenv, so nothing here allocates or needs setting up.
#include "Relay/Variables.h"

#include "Relay/UseLog.h"

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace guimut::relay {
namespace {

char *inheritedValue(const char *name) {
  for (char **entry = environ; entry && *entry; ++entry)
    if (char *value = valueIn(*entry, name))
      return value;
  return nullptr;
}

char *mapVariables() {
  const char *list = inheritedValue("LD_PRELOAD");
  const char *name = list ? strstr(list, libraryName.data()) : nullptr;
  if (!name)
    return nullptr;
  const char *start = name;
  while (start != list && start[-1] != ':' && start[-1] != ' ')
    --start;
  const size_t length = name - start + libraryName.size();
  char path[PATH_MAX] = {};
  if (length + fileSuffix.size() >= sizeof path)
    return nullptr;
  memcpy(mempcpy(path, start, length), fileSuffix.data(), fileSuffix.size());
  const int file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return nullptr;
  void *bytes = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  return bytes == MAP_FAILED ? nullptr : static_cast<char *>(bytes);
}

char *valueOf(const char *name) {
  noteUse(Use::Variable, name);
  char *value = inheritedValue(name);
  return value || !isRelayed(name) ? value : relayedValue(name);
}

/// Before the program can clear its environment.
[[gnu::constructor]] void mapVariablesEarly() { firstEntry(); }

} // namespace

const char *linkToRelay() {
  const char *link = relayedValue(linkEntry);
  return link ? link : "";
}

char *valueIn(char *entry, const char *name) {
  const size_t length = strlen(name);
  return strncmp(entry, name, length) == 0 && entry[length] == '=' ? entry + length + 1 : nullptr;
}

char *firstEntry() {
  static std::atomic<char *> variables;
  if (!variables) {
    const int errorOfProgram = errno;
    variables = mapVariables();
    errno = errorOfProgram;
  }
  return variables;
}

char *relayedValue(const char *name) {
  for (char *entry = firstEntry(); entry && *entry; entry += strlen(entry) + 1)
    if (char *value = valueIn(entry, name))
      return value;
  return nullptr;
}

} // namespace guimut::relay

extern "C" {
[[gnu::visibility("default")]] char *getenv(const char *name) noexcept {
  return guimut::relay::valueOf(name);
}

[[gnu::visibility("default")]] char *secure_getenv(const char *name) noexcept {
  return guimut::relay::valueOf(name);
}
}
