// The C library's functions that take the path of a file. Structures pass through as plain
// pointers.
#include "Relay/Path.h"
#include "Relay/UseLog.h"
#include "Relay/Wrap.h"

#include <cstdarg>
#include <cstring>

#include <sys/socket.h>
#include <sys/un.h>

namespace guimut::relay {
namespace {

using Name = const char *;
using enum Use;

Use useOf(int flags) {
  if (flags & O_PATH)
    return Look;
  return (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC)) ? Write : Read;
}

Use useOf(const char *mode) { return *mode == 'r' && !strchr(mode, '+') ? Read : Write; }

bool takesMode(int flags) { return (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE; }

/// mkstemp and its like write the name that they chose into their argument.
template <class Make> auto makeTemporary(char *pattern, int suffixLength, Make make) {
  const Path path(pattern, Write);
  char *name = const_cast<char *>(static_cast<Name>(path));
  const auto result = make(name);
  if (const size_t chosen = 6 + suffixLength; path.isRedirected() && strlen(pattern) >= chosen)
    memcpy(pattern + strlen(pattern) - chosen, name + strlen(name) - chosen, chosen);
  return result;
}

template <class Call>
int withAddress(int socket, const sockaddr *address, socklen_t size, Use use, Call call) {
  sockaddr_un local{};
  if (address && address->sa_family == AF_UNIX && size <= sizeof local)
    memcpy(&local, address, size);
  if (!local.sun_path[0] || local.sun_path[sizeof local.sun_path - 1])
    return call(socket, address, size);
  const Path path(local.sun_path, use);
  if (!path.isRedirected() || strlen(path) >= sizeof local.sun_path)
    return call(socket, address, size);
  memcpy(local.sun_path, path, strlen(path) + 1);
  return call(socket, reinterpret_cast<sockaddr *>(&local), sizeof local);
}

} // namespace

// clang-format off
#define GUIMUT_WRAP_OPEN(name, parameters, ...)                                                    \
  GUIMUT_REPLACE(int, name, parameters) {                                                          \
    va_list more;                                                                                  \
    va_start(more, flags);                                                                         \
    const mode_t mode = takesMode(flags) ? va_arg(more, mode_t) : 0;                               \
    va_end(more);                                                                                  \
    return GUIMUT_NEXT(name)(__VA_ARGS__, flags, mode);                                            \
  }
GUIMUT_WRAP_OPEN(open, (Name path, int flags, ...), Path::opened(path, useOf(flags)))
GUIMUT_WRAP_OPEN(open64, (Name path, int flags, ...), Path::opened(path, useOf(flags)))
GUIMUT_WRAP_OPEN(openat, (int at, Name path, int flags, ...), at, Path::opened(path, useOf(flags), at))
GUIMUT_WRAP_OPEN(openat64, (int at, Name path, int flags, ...), at, Path::opened(path, useOf(flags), at))
GUIMUT_WRAP(int, __open_2, (Name path, int flags), (Path::opened(path, useOf(flags)), flags))
GUIMUT_WRAP(int, __open64_2, (Name path, int flags), (Path::opened(path, useOf(flags)), flags))
GUIMUT_WRAP(int, __openat_2, (int at, Name path, int flags), (at, Path::opened(path, useOf(flags), at), flags))
GUIMUT_WRAP(int, __openat64_2, (int at, Name path, int flags), (at, Path::opened(path, useOf(flags), at), flags))
GUIMUT_WRAP_BOTH(int, creat, (Name path, mode_t mode), (Path::opened(path, Write), mode))
GUIMUT_WRAP_BOTH(void *, fopen, (Name path, Name mode), (Path::opened(path, useOf(mode)), mode))
GUIMUT_WRAP_BOTH(void *, freopen, (Name path, Name mode, void *file), (Path::opened(path, useOf(mode)), mode, file))

GUIMUT_WRAP(void *, opendir, (Name path), (Path::opened(path, Read)))
GUIMUT_WRAP_BOTH(int, scandir, (Name path, void *names, void *filter, void *order), (Path(path, Read), names, filter, order))
GUIMUT_WRAP_BOTH(int, nftw, (Name path, void *visit, int most, int flags), (Path(path, Read), visit, most, flags))

GUIMUT_WRAP_BOTH(int, stat, (Name path, void *status), (Path(path, Look), status))
GUIMUT_WRAP_BOTH(int, lstat, (Name path, void *status), (Path(path, Look), status))
GUIMUT_WRAP_BOTH(int, fstatat, (int at, Name path, void *status, int flags), (at, Path(path, Look, at), status, flags))
GUIMUT_WRAP(int, statx, (int at, Name path, int flags, unsigned mask, void *status), (at, Path(path, Look, at), flags, mask, status))
GUIMUT_WRAP_BOTH(int, statfs, (Name path, void *status), (Path(path, Look), status))
GUIMUT_WRAP_BOTH(int, statvfs, (Name path, void *status), (Path(path, Look), status))
GUIMUT_WRAP(int, access, (Name path, int mode), (Path(path, Look), mode))
GUIMUT_WRAP(int, eaccess, (Name path, int mode), (Path(path, Look), mode))
GUIMUT_WRAP(int, euidaccess, (Name path, int mode), (Path(path, Look), mode))
GUIMUT_WRAP(int, faccessat, (int at, Name path, int mode, int flags), (at, Path(path, Look, at), mode, flags))
GUIMUT_WRAP(long, readlink, (Name path, char *text, size_t size), (Path(path, Look), text, size))
GUIMUT_WRAP(long, readlinkat, (int at, Name path, char *text, size_t size), (at, Path(path, Look, at), text, size))
GUIMUT_WRAP(long, getxattr, (Name path, Name key, void *value, size_t size), (Path(path, Look), key, value, size))
GUIMUT_WRAP(long, lgetxattr, (Name path, Name key, void *value, size_t size), (Path(path, Look), key, value, size))
GUIMUT_WRAP(long, llistxattr, (Name path, char *keys, size_t size), (Path(path, Look), keys, size))
GUIMUT_WRAP(char *, canonicalize_file_name, (Name path), (Path(path, Look)))
GUIMUT_WRAP(char *, __realpath_chk, (Name path, char *text, size_t size), (Path(path, Look), text, size))
GUIMUT_WRAP(int, inotify_add_watch, (int events, Name path, unsigned mask), (events, Path(path, Look), mask))
GUIMUT_WRAP(int, chdir, (Name path), (Path::opened(path, Look)))

// Before glibc 2.36, dlsym finds a realpath that needs a buffer.
GUIMUT_REPLACE(char *, realpath, (Name path, char *text)) {
  return text ? GUIMUT_NEXT(realpath)(Path(path, Look), text) : relayedcanonicalize_file_name(path);
}

// What programs call that were built for a glibc before 2.33.
GUIMUT_REPLACE(int, __xstat, (int, Name path, void *status)) { return relayedstat(path, status); }
GUIMUT_REPLACE(int, __xstat64, (int, Name path, void *status)) { return relayedstat64(path, status); }
GUIMUT_REPLACE(int, __lxstat, (int, Name path, void *status)) { return relayedlstat(path, status); }
GUIMUT_REPLACE(int, __lxstat64, (int, Name path, void *status)) { return relayedlstat64(path, status); }
GUIMUT_REPLACE(int, __fxstatat, (int, int at, Name path, void *status, int flags)) { return relayedfstatat(at, path, status, flags); }
GUIMUT_REPLACE(int, __fxstatat64, (int, int at, Name path, void *status, int flags)) { return relayedfstatat64(at, path, status, flags); }

GUIMUT_WRAP(int, mkdir, (Name path, mode_t mode), (Path(path, Write), mode))
GUIMUT_WRAP(int, mkdirat, (int at, Name path, mode_t mode), (at, Path(path, Write, at), mode))
GUIMUT_WRAP(int, mkfifo, (Name path, mode_t mode), (Path(path, Write), mode))
GUIMUT_WRAP(int, rmdir, (Name path), (Path(path, Write)))
GUIMUT_WRAP(int, remove, (Name path), (Path(path, Write)))
GUIMUT_WRAP(int, unlink, (Name path), (Path(path, Write)))
GUIMUT_WRAP(int, unlinkat, (int at, Name path, int flags), (at, Path(path, Write, at), flags))
GUIMUT_WRAP(int, rename, (Name from, Name to), (Path(from, Write), Path(to, Write)))
GUIMUT_WRAP(int, renameat, (int at, Name from, int atTo, Name to), (at, Path(from, Write, at), atTo, Path(to, Write, atTo)))
GUIMUT_WRAP(int, renameat2, (int at, Name from, int atTo, Name to, unsigned flags), (at, Path(from, Write, at), atTo, Path(to, Write, atTo), flags))
GUIMUT_WRAP(int, link, (Name from, Name to), (Path(from, Read), Path(to, Write)))
GUIMUT_WRAP(int, linkat, (int at, Name from, int atTo, Name to, int flags), (at, Path(from, Read, at), atTo, Path(to, Write, atTo), flags))
// The kernel follows a link without the relay, so an absolute target is redirected as it is made.
GUIMUT_WRAP(int, symlink, (Name target, Name path), (*target == '/' ? Path(target, Look) : target, Path(path, Write)))
GUIMUT_WRAP(int, symlinkat, (Name target, int at, Name path), (*target == '/' ? Path(target, Look) : target, at, Path(path, Write, at)))
GUIMUT_WRAP_BOTH(int, truncate, (Name path, long size), (Path::opened(path, Write), size))
GUIMUT_WRAP(int, chmod, (Name path, mode_t mode), (Path::opened(path, Write), mode))
GUIMUT_WRAP(int, fchmodat, (int at, Name path, mode_t mode, int flags), (at, Path(path, Write, at), mode, flags))
GUIMUT_WRAP(int, chown, (Name path, uid_t user, gid_t group), (Path(path, Write), user, group))
GUIMUT_WRAP(int, lchown, (Name path, uid_t user, gid_t group), (Path(path, Write), user, group))
GUIMUT_WRAP(int, fchownat, (int at, Name path, uid_t user, gid_t group, int flags), (at, Path(path, Write, at), user, group, flags))
GUIMUT_WRAP(int, utime, (Name path, const void *times), (Path(path, Write), times))
GUIMUT_WRAP(int, utimes, (Name path, const void *times), (Path(path, Write), times))
GUIMUT_WRAP(int, lutimes, (Name path, const void *times), (Path(path, Write), times))
GUIMUT_WRAP(int, utimensat, (int at, Name path, const void *times, int flags), (at, Path(path, Write, at), times, flags))

#define GUIMUT_WRAP_TEMPORARY(name, parameters, suffixLength, ...)                                 \
  GUIMUT_REPLACE(int, name, parameters) {                                                          \
    return makeTemporary(pattern, suffixLength, [&](char *path) { return GUIMUT_NEXT(name)(__VA_ARGS__); }); \
  }
GUIMUT_WRAP_TEMPORARY(mkstemp, (char *pattern), 0, path)
GUIMUT_WRAP_TEMPORARY(mkstemp64, (char *pattern), 0, path)
GUIMUT_WRAP_TEMPORARY(mkostemp, (char *pattern, int flags), 0, path, flags)
GUIMUT_WRAP_TEMPORARY(mkostemp64, (char *pattern, int flags), 0, path, flags)
GUIMUT_WRAP_TEMPORARY(mkstemps, (char *pattern, int suffix), suffix, path, suffix)
GUIMUT_WRAP_TEMPORARY(mkstemps64, (char *pattern, int suffix), suffix, path, suffix)
// clang-format on

GUIMUT_REPLACE(char *, mkdtemp, (char *pattern)) {
  const auto make = [](char *path) { return GUIMUT_NEXT(mkdtemp)(path) != nullptr; };
  return makeTemporary(pattern, 0, make) ? pattern : nullptr;
}

GUIMUT_REPLACE(int, bind, (int socket, const sockaddr *address, socklen_t size)) {
  return withAddress(socket, address, size, Write, GUIMUT_NEXT(bind));
}

GUIMUT_REPLACE(int, connect, (int socket, const sockaddr *address, socklen_t size)) {
  if (address && size >= sizeof address->sa_family &&
      (address->sa_family == AF_INET || address->sa_family == AF_INET6))
    noteUse(Network, "connect");
  return withAddress(socket, address, size, Look, GUIMUT_NEXT(connect));
}

GUIMUT_REPLACE(int, getaddrinfo, (Name host, Name service, const void *hints, void *found)) {
  noteUse(Network, "getaddrinfo");
  return GUIMUT_NEXT(getaddrinfo)(host, service, hints, found);
}

} // namespace guimut::relay
