#include "Explore/WrittenFiles.h"

#include "llvm/Support/Regex.h"

#include <thread>

namespace guimut {

static constexpr llvm::StringLiteral homePrefix = "~/";

std::vector<std::string> WrittenFiles::among(llvm::ArrayRef<std::string> names) {
  std::vector<std::string> written;
  for (const std::string &name : names) {
    const FileStatus status = statusOf(
        name.starts_with(homePrefix) ? home / name.substr(homePrefix.size()) : work / name);
    const std::pair now(status.changed, status.size);
    if (std::exchange(known[name], now) != now && status.isFile())
      written.push_back(name);
  }
  // The kernel stamps files by a coarse clock, and the next write must get another stamp.
  constexpr std::chrono::milliseconds longestTick(10);
  if (!written.empty())
    std::this_thread::sleep_for(longestTick);
  return written;
}

static bool isHousekeeping(llvm::StringRef name) {
  static const llvm::Regex ofPrograms(
      R"((^|/)(\.?cache|logs?|te?mp)$|(\.(log|lock|lck|pid|te?mp|swp|bak)|~|-wal|-shm|-journal)$)",
      llvm::Regex::IgnoreCase);
  static const llvm::Regex ofToolkits(
      R"(^~/(\.(dbus|fontconfig|nv|pki)|\.config/(QtProject.*|gtk-.*|dconf|ibus|pulse)|)"
      R"(\.local/share/(recently-used.*|gvfs-metadata))$)");
  return ofPrograms.match(name) || ofToolkits.match(name);
}

std::vector<std::string> WrittenFiles::all() {
  constexpr size_t mostFiles = 1000;
  std::vector<std::string> names;
  for (const fs::path *folder : {&work, &home})
    walkTree(*folder, [&](const std::string &path, const FileStatus &status) {
      const std::string name = (folder == &home ? homePrefix.str() : "") + path;
      const bool isWanted = names.size() < mostFiles && !isHousekeeping(name);
      if (isWanted && status.isFile())
        names.push_back(name);
      return isWanted;
    });
  llvm::sort(names);
  return among(names);
}

} // namespace guimut
