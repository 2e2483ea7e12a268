#include "Execute/Obstacles.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// A run has no XDG variables, so it looks in the default folders for what the user has in theirs.
static fs::path usersPathFor(const fs::path &relative) {
  for (const auto &[variable, folder] : {std::pair{"XDG_CONFIG_HOME", ".config"},
                                         {"XDG_DATA_HOME", ".local/share"},
                                         {"XDG_STATE_HOME", ".local/state"},
                                         {"XDG_CACHE_HOME", ".cache"},
                                         {"HOME", ""}})
    if (const llvm::StringRef place = getenv(variable); place.starts_with("/") &&
                                                        relative.native().starts_with(folder) &&
                                                        (!*folder || isWithin(relative, folder)))
      return place.str() / (*folder ? relative.lexically_relative(folder) : relative);
  return {};
}

static bool isWorthCopying(const fs::path &original) {
  constexpr uintmax_t largestFile = 64 << 20;
  std::error_code absent;
  return fs::is_directory(original, absent) ||
         (fs::is_regular_file(original, absent) && fs::file_size(original, absent) <= largestFile);
}

/// A folder that the run listed stands for its entries too.
static std::set<std::string> findInUsersHome(const Uses &uses, const fs::path &home) {
  constexpr size_t mostPaths = 200;
  std::set<std::string> found;
  std::vector<fs::path> listed;
  for (const std::set<std::string> *paths : {&uses.looked, &uses.read, &uses.written})
    for (const fs::path path : *paths) {
      const fs::path relative =
          (path.lexically_normal() / "").parent_path().lexically_relative(home);
      if (!isWithin(path.lexically_normal(), home) || relative == ".")
        continue;
      // A file in a folder that the user has, and a new home lacks, is written in vain.
      const fs::path wanted = paths == &uses.written ? relative.parent_path() : relative;
      if (!wanted.empty() && isWorthCopying(usersPathFor(wanted)))
        found.insert(wanted);
      if (paths == &uses.read)
        listed.push_back(relative);
    }
  std::error_code unreadable;
  for (const fs::path &folder : listed)
    for (const fs::path &entry : fs::directory_iterator(usersPathFor(folder), unreadable))
      if (found.size() < mostPaths && isWorthCopying(entry))
        found.insert(folder / entry.filename());
  return found;
}

/// The nearest folder above the path, if only the sandbox keeps a test from writing there.
static fs::path refusedFolderOf(const fs::path &path, const fs::path &runFolder,
                                const Permissions &permissions) {
  std::error_code absent;
  // Programs make sure of folders that exist, and try to keep the system's caches up to date.
  if (permissions.letsWrite(path) || isWithin(path, runFolder) || fs::is_directory(path, absent) ||
      llvm::any_of(std::array{"/dev", "/proc", "/sys", "/var/cache"},
                   [&](const char *system) { return isWithin(path, system); }))
    return {};
  fs::path folder = path.parent_path();
  while (folder.has_relative_path() && !fs::is_directory(folder, absent))
    folder = folder.parent_path();
  // The temporary folders themselves are the run's own.
  return !folder.has_relative_path() || temporaryEntryOf(path).parent_path() == folder ? fs::path()
                                                                                       : folder;
}

Obstacles findObstacles(const Uses &uses, const fs::path &folder, const Permissions &permissions) {
  Obstacles obstacles;
  for (const std::string &path : findInUsersHome(uses, folder / "home"))
    obstacles.insert({Obstacle::NotInHome, path});
  if (permissions.enforcement() != Enforcement::None)
    for (const std::string &path : uses.written)
      if (const fs::path refused = refusedFolderOf(path, folder, permissions); !refused.empty())
        obstacles.insert({Obstacle::ReadOnly, refused});
  return obstacles;
}

void liftObstacles(const Obstacles &obstacles, const fs::path &folder, SandboxOptions &options) {
  // What cannot be copied or made is simply still in the way.
  std::error_code ignored;
  for (const auto &[kind, path] : obstacles) {
    if (kind == Obstacle::ReadOnly) {
      const fs::path standIn = (folder / "stand-ins") += path;
      fs::create_directories(standIn, ignored);
      options.rules.push_back({relay::Action::Keep, folder, folder});
      options.rules.push_back({relay::Action::Overlay, path, standIn});
      options.visible.emplace_back(path);
    } else if (const fs::path copy = folder / "home" / path;
               fs::is_directory(usersPathFor(path), ignored)) {
      fs::create_directories(copy, ignored);
    } else {
      fs::create_directories(copy.parent_path(), ignored);
      fs::copy_file(usersPathFor(path), copy, ignored);
    }
  }
}

} // namespace guimut
