// The kernel is called directly here, because the C library's names lead back to the wrappers.
#include "Relay/Path.h"

#include "Relay/UseLog.h"
#include "Relay/Variables.h"

#include <cerrno>
#include <charconv>
#include <cstring>
#include <utility>

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace guimut::relay {
namespace {

struct Rule {
  Action action = Action::Keep;
  std::string_view from, to;
};

Rule ruleFor(std::string_view path) {
  for (char *entry = firstEntry(); entry && *entry; entry += strlen(entry) + 1) {
    const char *value = valueIn(entry, ruleEntry);
    if (!value)
      break;
    const char *separator = strchr(value, ruleSeparator);
    const std::string_view from(value + 1, separator);
    if (path.starts_with(from) && (path.size() == from.size() || path[from.size()] == '/'))
      return {static_cast<Action>(*value), from, separator + 1};
  }
  return {};
}

/// Zero if there is nothing.
mode_t typeOf(const char *path, int flags = AT_SYMLINK_NOFOLLOW) {
  struct stat status{};
  syscall(SYS_newfstatat, AT_FDCWD, path, &status, flags);
  return status.st_mode & S_IFMT;
}

bool hasParent(char *path) {
  char *slash = strrchr(path, '/');
  *slash = '\0';
  const bool found = S_ISDIR(typeOf(path, 0));
  *slash = '/';
  return found;
}

void makeParents(char *path, size_t start) {
  for (char *slash = path + start; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = '\0';
    syscall(SYS_mkdirat, AT_FDCWD, path, 0777);
  }
}

/// The length of the folder's path, or less than 1 if it has none.
long pathOfFolder(int folder, char (&text)[PATH_MAX]) {
  if (folder == AT_FDCWD)
    return syscall(SYS_getcwd, text, sizeof text) - 1;
  char link[32] = "/proc/self/fd/";
  std::to_chars(link + strlen(link), link + sizeof link - 1, folder);
  return syscall(SYS_readlinkat, AT_FDCWD, link, text, sizeof text - 1);
}

} // namespace

/// Makes the path absolute, without `.` and `..`.
bool Path::resolve(const char *given, int folder) {
  long length = *given == '/' ? 0 : pathOfFolder(folder, text);
  if (*given != '/' && (length < 1 || text[0] != '/'))
    return false;
  if (length == 1)
    length = 0;
  for (const char *end = given; *given; given = *end ? end + 1 : end) {
    end = strchrnul(given, '/');
    const std::string_view name(given, end);
    if (name == "..") {
      length = length > 0 ? std::string_view(text, length).rfind('/') : 0;
    } else if (!name.empty() && name != ".") {
      if (length + name.size() + 3 > sizeof text)
        return false;
      text[length++] = '/';
      memcpy(text + length, name.data(), name.size());
      length += name.size();
    }
  }
  text[length] = '\0';
  return length > 0;
}

bool Path::replaceStart(std::string_view from, std::string_view to) {
  const size_t rest = strlen(text + from.size()) + 1;
  if (to.size() + rest + 1 > sizeof text)
    return false;
  memmove(text + to.size(), text + from.size(), rest);
  memcpy(text, to.data(), to.size());
  return true;
}

bool Path::redirect(Use use) {
  // A path that has moved may come under another rule.
  constexpr int mostMoves = 4;
  bool moved = false;
  Rule rule = ruleFor(text);
  for (int moves = 0; moves < mostMoves && rule.action == Action::Move; ++moves) {
    moved |= replaceStart(rule.from, rule.to);
    rule = ruleFor(text);
  }
  if (rule.action == Action::Borrow && use != Use::Write && !typeOf(text, 0))
    return replaceStart(rule.from, rule.to);
  if (rule.action != Action::Overlay)
    return moved;
  if (use == Use::Write) {
    const bool parentExists = hasParent(text);
    if (!replaceStart(rule.from, rule.to))
      return moved;
    if (parentExists)
      makeParents(text, rule.to.size());
    return true;
  }
  // A folder that both have is listed with the original's files.
  if (S_ISDIR(typeOf(text, 0)) || !replaceStart(rule.from, rule.to))
    return moved;
  if (typeOf(text))
    return true;
  replaceStart(rule.to, rule.from);
  return moved;
}

/// The project may also be reached through a link that guimut knows nothing of.
bool Path::redirectThroughLinks(Use use, bool followsLast) {
  const std::string_view path = text;
  if (const Rule rule = ruleFor(path); rule.action != Action::Keep || !rule.to.empty())
    return false;
  for (const char *system :
       {"/usr/lib/", "/usr/include/", "/usr/share/", "/lib/", "/etc/", "/proc/", "/sys/", "/dev/"})
    if (path.starts_with(system))
      return false;
  const size_t known = followsLast && typeOf(text, 0) ? path.size() : path.rfind('/');
  const char next = std::exchange(text[known], '\0');
  const int place = syscall(SYS_openat, AT_FDCWD, text, O_PATH | O_CLOEXEC);
  text[known] = next;
  if (place < 0)
    return false;
  char real[PATH_MAX];
  const long length = pathOfFolder(place, real);
  syscall(SYS_close, place);
  if (length < 1 || length + path.size() - known >= sizeof real)
    return false;
  memcpy(real + length, text + known, path.size() - known + 1);
  return ruleFor(real).action != Action::Keep && replaceStart(path, real) && redirect(use);
}

Path::Path(const char *given, Use use, int folder, bool followsLast) : result(given) {
  const int errorOfProgram = errno;
  if (given && *given && resolve(given, folder)) {
    if (redirect(use) || redirectThroughLinks(use, followsLast))
      result = text;
    noteUse(use, text);
    // A final slash asks for a folder.
    if (std::string_view(given).ends_with('/'))
      memcpy(text + strlen(text), "/", 2);
  }
  errno = errorOfProgram;
}

} // namespace guimut::relay
