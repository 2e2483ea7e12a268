// Where the kernel gives a run no IPC of its own, its keys and names are set apart from those of
// other runs, and guimut removes its objects afterwards.
#include "Relay/Path.h"
#include "Relay/UseLog.h"
#include "Relay/Variables.h"
#include "Relay/Wrap.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <sys/ipc.h>

namespace guimut::relay {
namespace {

template <class Get> int getObject(Use kind, key_t key, int flags, Get get) {
  const char *salt = relayedValue(ipcSaltEntry);
  if (!salt || key == IPC_PRIVATE)
    return get(key, flags);
  key ^= atoi(salt);
  // Only what this run has made may be removed.
  const int made = flags & IPC_CREAT ? get(key, flags | IPC_EXCL) : -1;
  if (made < 0)
    return get(key, flags);
  char id[16];
  snprintf(id, sizeof id, "%d", made);
  appendRecord(relayedValue(ipcLogEntry), kind, id);
  return made;
}

struct ObjectName {
  ObjectName(const char *start, const char *name) {
    snprintf(text, sizeof text, "%s%s", start, name + strspn(name, "/"));
  }
  char text[NAME_MAX + 32];
};

ObjectName semaphoreName(const char *name) {
  const char *salt = relayedValue(ipcSaltEntry);
  return {salt ? salt : "", name};
}

} // namespace

GUIMUT_REPLACE(int, shmget, (key_t key, size_t size, int flags)) {
  return getObject(Use::SharedMemory, key, flags,
                   [&](key_t own, int how) { return GUIMUT_NEXT(shmget)(own, size, how); });
}

GUIMUT_REPLACE(int, semget, (key_t key, int count, int flags)) {
  return getObject(Use::Semaphores, key, flags,
                   [&](key_t own, int how) { return GUIMUT_NEXT(semget)(own, count, how); });
}

GUIMUT_REPLACE(int, msgget, (key_t key, int flags)) {
  return getObject(Use::Queue, key, flags, GUIMUT_NEXT(msgget));
}

// POSIX shared memory is a file in /dev/shm, and the relay's own open finds the run's.
GUIMUT_REPLACE(int, shm_open, (const char *name, int flags, mode_t mode)) {
  return open(ObjectName("/dev/shm/", name).text, flags | O_NOFOLLOW | O_CLOEXEC, mode);
}

GUIMUT_REPLACE(int, shm_unlink, (const char *name)) {
  return remove(ObjectName("/dev/shm/", name).text);
}

GUIMUT_REPLACE(void *, sem_open, (const char *name, int flags, ...)) {
  va_list more;
  va_start(more, flags);
  const mode_t mode = flags & O_CREAT ? va_arg(more, mode_t) : 0;
  const unsigned value = flags & O_CREAT ? va_arg(more, unsigned) : 0;
  va_end(more);
  return GUIMUT_NEXT(sem_open)(semaphoreName(name).text, flags, mode, value);
}

GUIMUT_WRAP(int, sem_unlink, (const char *name), (semaphoreName(name).text))

} // namespace guimut::relay
