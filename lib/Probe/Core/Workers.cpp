#include "Probe/Core/Workers.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sys/syscall.h>
#include <unistd.h>

namespace guimut::probe {

static std::filesystem::directory_iterator entriesOf(const char *folder) {
  std::error_code gone;
  return {folder, gone};
}

static std::string firstLineOf(const std::filesystem::path &file) {
  std::string line;
  std::getline(std::ifstream(file), line);
  return line;
}

bool anotherThreadRuns() {
  const std::string self = std::to_string(gettid());
  return std::ranges::any_of(entriesOf("/proc/self/task"), [&](const std::filesystem::path &task) {
    const std::string status = task.filename() == self ? "" : firstLineOf(task / "stat");
    const std::string state = status.empty() ? "" : status.substr(status.rfind(')'), 3);
    return state == ") R" || state == ") D";
  });
}

/// Such a thread serves the display, the desktop, the fonts or a file dialog, or waits in a pool
/// for work.
static bool isToolkitThread(const std::filesystem::path &task) {
  const std::string name = firstLineOf(task / "comm");
  if (name.starts_with("Thread (pooled"))
    return firstLineOf(task / "syscall").starts_with(std::to_string(SYS_futex) + ' ');
  constexpr std::string_view starts[] = {"QXcbEvent", "QDBusConnection", "gmain",   "gdbus",
                                         "dconf",     "llvmpipe",        "[pango]", "pool-",
                                         "Wayland",   "QFileInfoGather"};
  return name.find(":disk$") != name.npos ||
         std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

Workers readWorkers() {
  Workers workers;
  const std::string self = std::to_string(gettid());
  for (const std::filesystem::path &task : entriesOf("/proc/self/task")) {
    std::ifstream children(task / "children");
    for (std::string child; children >> child;)
      workers[child];
    if (task.filename() == self || isToolkitThread(task))
      continue;
    std::ifstream status(task / "status");
    std::string &switches = workers[task.filename()];
    for (std::string line; std::getline(status, line);)
      if (line.starts_with("voluntary_ctxt_switches"))
        switches = line;
  }
  return workers;
}

bool hasWokenWorker(const Workers &before) { return !std::ranges::includes(before, readWorkers()); }

bool mayHearFromOutside() {
  // One leads to the display and one to guimut.
  constexpr int usualSockets = 2;
  int sockets = 0;
  for (const std::filesystem::path &descriptor : entriesOf("/proc/self/fd")) {
    std::error_code closed;
    const std::string target = std::filesystem::read_symlink(descriptor, closed);
    sockets += target.starts_with("socket:");
    // Any other pipe without a name leads to a worker, or was only inherited.
    const bool isFed = (descriptor.filename() == "0" || target.starts_with('/')) &&
                       std::filesystem::is_fifo(descriptor, closed);
    if (isFed || target.ends_with("inotify") || target.ends_with("[timerfd]"))
      return true;
  }
  return sockets > usualSockets || !readWorkers().empty();
}

} // namespace guimut::probe
