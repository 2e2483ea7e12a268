#include "Emit/Tree.h"

#include "Support/Error.h"
#include "Support/OutputFolder.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

constexpr size_t mostProjectFiles = 500000;

/// Test data may have a file of that name too, but CMake's own says where it is.
bool isCMakeBuild(const fs::path &folder) {
  std::error_code absent;
  return fs::exists(folder / "CMakeCache.txt", absent) &&
         (fs::exists(folder / "CMakeFiles", absent) ||
          llvm::StringRef(readFileOrEmpty(folder / "CMakeCache.txt"))
              .contains("CMAKE_CACHEFILE_DIR:INTERNAL="));
}

struct ProjectWalk {
  const fs::path &root;
  const fs::path &output;
  std::vector<std::string> files;
  /// The real folders being walked, so that a link to one of them is not followed for ever.
  std::vector<fs::path> open;

  bool isForeign(const fs::path &path) const {
    std::error_code ignored;
    return llvm::is_contained({".git", ".hg", ".svn", "CMakeFiles"}, path.filename().native()) ||
           path == output || isOutputFolder(path) || fs::exists(path / checkoutMarker, ignored) ||
           isCMakeBuild(path.filename() == "CMakeCache.txt" ? path.parent_path() : path);
  }

  llvm::Error walk(const fs::path &folder) {
    const fs::path real = realPath(folder);
    if (llvm::any_of(open, [&](const fs::path &above) { return isWithin(above, real); }))
      return llvm::Error::success();
    open.push_back(real);
    std::error_code problem;
    for (const fs::directory_entry &entry :
         fs::directory_iterator(folder, fs::directory_options::skip_permission_denied, problem)) {
      std::error_code dangling;
      if (isForeign(entry.path()))
        continue;
      const std::string file = entry.path().lexically_relative(root);
      if (entry.is_regular_file(dangling) || innerLinkTarget(root, file) ||
          (entry.is_directory(dangling) && fs::is_empty(entry.path(), dangling)))
        files.push_back(file);
      else if (entry.is_directory(dangling))
        if (llvm::Error failure = walk(entry.path()))
          return failure;
      if (files.size() > mostProjectFiles)
        return makeError(root.string() + " holds more than " + llvm::Twine(mostProjectFiles) +
                         " files; run guimut in the project's own folder");
    }
    open.pop_back();
    if (problem)
      return makeError("cannot read " + folder.string() + ": " + problem.message());
    return llvm::Error::success();
  }
};

} // namespace

std::optional<fs::path> innerLinkTarget(const fs::path &root, const std::string &file) {
  const fs::path link = root / file;
  std::error_code noLink;
  const fs::path written = fs::read_symlink(link, noLink);
  if (noLink)
    return std::nullopt;
  const fs::path target = realPath(link.parent_path() / written);
  return isWithin(target, root) ? std::optional(target.lexically_relative(link.parent_path()))
                                : std::nullopt;
}

llvm::Expected<std::vector<std::string>> listProjectFiles(const fs::path &root,
                                                          const fs::path &output) {
  ProjectWalk project{root, output, {}, {}};
  if (llvm::Error failure = project.walk(root))
    return failure;
  llvm::sort(project.files);
  return std::move(project.files);
}

llvm::Error copyProjectFile(const fs::path &root, const std::string &file, const fs::path &copy) {
  const fs::path from = root / file;
  const fs::path to = copy / file;
  try {
    fs::create_directories(to.parent_path());
    const std::optional<fs::path> target = innerLinkTarget(root, file);
    removeTree(to);
    if (target) {
      fs::create_symlink(*target, to);
    } else if (fs::is_directory(from)) {
      fs::create_directory(to);
    } else {
      fs::copy_file(from, to);
      fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
      // Objects of a build made among the sources must not look newer than a mutated file.
      fs::last_write_time(to, fs::last_write_time(from));
    }
  } catch (const fs::filesystem_error &problem) {
    return makeError("cannot copy " + from.string() + " to " + to.string() + ": " +
                     problem.code().message());
  }
  return llvm::Error::success();
}

} // namespace guimut
