#include "Platform/FileStatus.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace guimut {

bool FileStatus::isFile() const { return S_ISREG(mode); }
bool FileStatus::isFolder() const { return S_ISDIR(mode); }
bool FileStatus::isLink() const { return S_ISLNK(mode); }
bool FileStatus::isPipe() const { return S_ISFIFO(mode); }
bool FileStatus::isExecutable() const { return (mode & S_IXUSR) != 0; }

bool FileStatus::hasTypeOf(const FileStatus &other) const {
  return (mode & S_IFMT) == (other.mode & S_IFMT);
}

static FileStatus statusIn(int folder, const char *path, Links links) {
  struct stat status{};
  fstatat(folder, path, &status, links == Links::Keep ? AT_SYMLINK_NOFOLLOW : 0);
  auto nanoseconds = [](timespec time) {
    return time.tv_sec * nanosecondsPerSecond + time.tv_nsec;
  };
  return {status.st_mode, status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

FileStatus statusOf(const fs::path &path, Links links) {
  return statusIn(AT_FDCWD, path.c_str(), links);
}

void applyStatus(const fs::path &path, const FileStatus &status) {
  chmod(path.c_str(), status.mode & ~S_IFMT);
  const timespec times[] = {
      {0, UTIME_OMIT},
      {status.modified / nanosecondsPerSecond, status.modified % nanosecondsPerSecond}};
  utimensat(AT_FDCWD, path.c_str(), times, 0);
}

void makePipe(const fs::path &path) { mkfifo(path.c_str(), S_IRUSR | S_IWUSR); }

static void walkBelow(const fs::path &tree, const std::string &prefix,
                      llvm::function_ref<bool(const std::string &, const FileStatus &)> visit) {
  DIR *folder = opendir((tree.native() + "/" + prefix).c_str());
  if (!folder)
    return;
  while (const dirent *next = readdir(folder)) {
    const llvm::StringRef name = next->d_name;
    if (name == "." || name == "..")
      continue;
    const std::string path = prefix + next->d_name;
    if (const FileStatus status = statusIn(dirfd(folder), next->d_name, Links::Keep);
        status.exists() && visit(path, status) && status.isFolder())
      walkBelow(tree, path + "/", visit);
  }
  closedir(folder);
}

void walkTree(const fs::path &tree,
              llvm::function_ref<bool(const std::string &, const FileStatus &)> visit) {
  walkBelow(tree, "", visit);
}

} // namespace guimut
