// The C library's functions that start a program.
#include "Relay/Path.h"
#include "Relay/UseLog.h"
#include "Relay/Variables.h"
#include "Relay/Wrap.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>

#include <alloca.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

namespace guimut::relay {
namespace {

using Words = const char *const *;

/// A bare name is looked up in PATH, whose folders guimut has redirected already.
bool isBare(const char *program) {
  if (strchr(program, '/'))
    return false;
  char searched[NAME_MAX + 8];
  snprintf(searched, sizeof searched, "%s%s", searchedPrefix.data(), program);
  noteUse(Use::Variable, searched);
  return true;
}

/// Calls `run` with the variables, and puts the relay back if a harness has dropped it. An empty
/// LD_PRELOAD asks for none.
template <class Run> int withRelay(Words variables, Run run) {
  const std::string_view link = linkToRelay();
  const char *others = nullptr;
  size_t count = 0;
  for (; variables && variables[count]; ++count)
    if (const char *value = valueIn(const_cast<char *>(variables[count]), "LD_PRELOAD"))
      others = value;
  if (link.empty() || (others && (!*others || strstr(others, libraryName.data()))))
    return run(variables);
  const size_t size = sizeof "LD_PRELOAD=:" + link.size() + (others ? strlen(others) : 0);
  auto *preload = static_cast<char *>(alloca(size));
  snprintf(preload, size, "LD_PRELOAD=%s%s%s", others ? others : "", others ? ":" : "",
           link.data());
  auto *more = static_cast<const char **>(alloca((count + 2) * sizeof preload));
  size_t kept = 0;
  for (size_t index = 0; index < count; ++index)
    if (!valueIn(const_cast<char *>(variables[index]), "LD_PRELOAD"))
      more[kept++] = variables[index];
  more[kept++] = preload;
  more[kept] = nullptr;
  return run(more);
}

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
#define GUIMUT_WRAP_START(name, parameters, ...)                                                   \
  GUIMUT_REPLACE(int, name, parameters) {                                                          \
    return withRelay(given, [&](Words variables) { return GUIMUT_NEXT(name)(__VA_ARGS__, variables); }); \
  }
GUIMUT_WRAP_START(execve, (const char *path, Words words, Words given), Path::opened(path, Use::Read), words)
GUIMUT_WRAP_START(execvpe, (const char *path, Words words, Words given), isBare(path) ? path : Path::opened(path, Use::Read), words)
GUIMUT_WRAP_START(posix_spawn, (void *id, const char *path, void *files, void *how, Words words, Words given), id, Path::opened(path, Use::Read), files, how, words)
GUIMUT_WRAP_START(posix_spawnp, (void *id, const char *path, void *files, void *how, Words words, Words given), id, isBare(path) ? path : Path::opened(path, Use::Read), files, how, words)
GUIMUT_REPLACE(int, execv, (const char *path, Words words)) { return relayedexecve(path, words, environ); }
GUIMUT_REPLACE(int, execvp, (const char *path, Words words)) { return relayedexecvpe(path, words, environ); }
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

// Qt 6 starts a program from a child with a stack of a few kilobytes, inside its parent's. The
// relay's paths would overrun that. The parent waits meanwhile, so it can lend a larger one.
GUIMUT_REPLACE(int, clone, (void *function, void *stack, int flags, void *argument, ...)) {
  constexpr size_t size = 1 << 20;
  va_list more;
  va_start(more, argument);
  void *parentId = va_arg(more, void *), *storage = va_arg(more, void *);
  void *childId = va_arg(more, void *);
  va_end(more);
  void *larger = flags & CLONE_VFORK ? mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0)
                                     : MAP_FAILED;
  if (larger != MAP_FAILED)
    stack = static_cast<char *>(larger) + size;
  const int child =
      GUIMUT_NEXT(clone)(function, stack, flags, argument, parentId, storage, childId);
  if (larger != MAP_FAILED)
    munmap(larger, size);
  return child;
}

// GCC's ASan refuses to start behind a preloaded library, even one that leaves malloc alone.
GUIMUT_REPLACE(const char *, __asan_default_options, ()) { return "verify_asan_link_order=0"; }

} // namespace guimut::relay
