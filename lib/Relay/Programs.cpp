// The C library's functions that start a program.
#include "Relay/Path.h"
#include "Relay/Wrap.h"

#include <cstdarg>
#include <cstring>

#include <alloca.h>

namespace guimut::relay {
namespace {

using Words = const char *const *;

/// A bare name is looked up in PATH, whose folders guimut has redirected already.
bool isBare(const char *program) { return !strchr(program, '/'); }

/// Calls `run` with the arguments up to the null pointer, and leaves `more` behind that.
template <class Run> int withListed(const char *first, va_list &more, Run run) {
  va_list counted;
  va_copy(counted, more);
  size_t count = 1;
  for (const char *word = first; word; word = va_arg(counted, const char *))
    ++count;
  va_end(counted);
  // The heap is out of bounds after vfork.
  auto *words = static_cast<const char **>(alloca(count * sizeof first));
  for (size_t index = 0; index < count; ++index)
    words[index] = index == 0 ? first : va_arg(more, const char *);
  return run(words);
}

} // namespace

// clang-format off
GUIMUT_WRAP(int, execve, (const char *path, Words words, Words variables), (Path(path, Use::Read), words, variables))
GUIMUT_WRAP(int, execv, (const char *path, Words words), (Path(path, Use::Read), words))
GUIMUT_WRAP(int, execvp, (const char *path, Words words), (isBare(path) ? path : Path(path, Use::Read), words))
GUIMUT_WRAP(int, execvpe, (const char *path, Words words, Words variables), (isBare(path) ? path : Path(path, Use::Read), words, variables))
GUIMUT_WRAP(int, posix_spawn, (void *id, const char *path, void *files, void *how, Words words, Words variables), (id, Path(path, Use::Read), files, how, words, variables))
GUIMUT_WRAP(int, posix_spawnp, (void *id, const char *path, void *files, void *how, Words words, Words variables), (id, isBare(path) ? path : Path(path, Use::Read), files, how, words, variables))
GUIMUT_WRAP(int, posix_spawn_file_actions_addchdir_np, (void *files, const char *path), (files, *path == '/' ? Path(path, Use::Look) : path))

#define GUIMUT_WRAP_LISTED(name, ...)                                                              \
  GUIMUT_REPLACE(int, name, (const char *path, const char *first, ...)) {                          \
    va_list more;                                                                                  \
    va_start(more, first);                                                                         \
    const int result = withListed(first, more, [&](Words words) { return __VA_ARGS__; });          \
    va_end(more);                                                                                  \
    return result;                                                                                 \
  }
GUIMUT_WRAP_LISTED(execl, relayedexecv(path, words))
GUIMUT_WRAP_LISTED(execlp, relayedexecvp(path, words))
GUIMUT_WRAP_LISTED(execle, relayedexecve(path, words, va_arg(more, Words)))
// clang-format on

} // namespace guimut::relay
