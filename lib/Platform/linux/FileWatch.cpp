#include "Platform/FileWatch.h"

#include <sys/inotify.h>

namespace guimut {

FileWatch::FileWatch(fs::path folder)
    : top(std::move(folder)), events(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
  for (const fs::path &path : watchTree(""))
    paths.insert(path);
}

/// Gives all that is in it.
std::vector<fs::path> FileWatch::watchTree(const fs::path &start) {
  std::vector<fs::path> contents, found = {start};
  const auto options = fs::directory_options::skip_permission_denied;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(top / start, options)) {
    contents.push_back(entry.path().lexically_relative(top));
    if (!entry.is_symlink() && entry.is_directory())
      found.push_back(contents.back());
  }
  for (const fs::path &folder : found) {
    const int watch = inotify_add_watch(events.get(), (top / folder).c_str(),
                                        IN_OPEN | IN_CREATE | IN_CLOSE_WRITE | IN_DELETE | IN_MOVE);
    blind |= watch < 0;
    folders[watch] = folder;
  }
  return contents;
}

FileUse FileWatch::take() {
  FileUse use;
  bool lostTrack = blind;
  alignas(inotify_event) char buffer[64 << 10];
  for (ssize_t length = 0; (length = read(events.get(), buffer, sizeof buffer)) > 0;)
    for (const char *at = buffer; at < buffer + length;) {
      const auto &event = *reinterpret_cast<const inotify_event *>(at);
      at += sizeof event + event.len;
      lostTrack |= (event.mask & IN_Q_OVERFLOW) != 0;
      if (event.len > 0)
        (event.mask & IN_OPEN ? use.opened : use.written).insert(folders[event.wd] / event.name);
      else if (event.mask & IN_OPEN && folders[event.wd].empty())
        use.opened.insert(".");
    }
  if (lostTrack)
    use.opened = paths;
  return use;
}

} // namespace guimut
