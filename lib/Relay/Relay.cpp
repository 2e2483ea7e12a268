// Allocators and static initialisers call getenv, so nothing here allocates or needs setting up.
#include "Relay/Relay.h"

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace guimut::relay {
namespace {

char *valueIn(char *entry, const char *name) {
  const size_t length = strlen(name);
  return strncmp(entry, name, length) == 0 && entry[length] == '=' ? entry + length + 1 : nullptr;
}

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
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return nullptr;
  void *bytes = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  return bytes == MAP_FAILED ? nullptr : static_cast<char *>(bytes);
}

char *relayedValue(const char *name) {
  static std::atomic<char *> variables;
  if (!variables) {
    const int errorOfProgram = errno;
    variables = mapVariables();
    errno = errorOfProgram;
  }
  for (char *entry = variables; entry && *entry; entry += strlen(entry) + 1)
    if (char *value = valueIn(entry, name))
      return value;
  return nullptr;
}

} // namespace
} // namespace guimut::relay

extern "C" char *getenv(const char *name) noexcept {
  using namespace guimut::relay;
  char *value = inheritedValue(name);
  return value || !isRelayed(name) ? value : relayedValue(name);
}
