#include "Emit/Tree.h"

#include "Support/Error.h"
#include "Support/OutputFolder.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {
namespace {

constexpr size_t mostProjectFiles = 500000;

bool isInnerLink(const fs::path &path, const fs::path &root) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) && isWithin(realPath(path), root);
}

struct ProjectWalk {
  const fs::path &root;
  const fs::path &output;
  std::vector<std::string> files;
  /// The real folders being walked, so that a link to one of them is not followed for ever.
  std::vector<fs::path> open;

  bool isForeign(const fs::path &path) const {
    std::error_code ignored;
    return llvm::is_contained({".git", ".hg", ".svn", "CMakeFiles", "CMakeCache.txt"},
                              path.filename().native()) ||
           path == output || isOutputFolder(path) || fs::exists(path / checkoutMarker, ignored) ||
           fs::exists(path / "CMakeCache.txt", ignored);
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
      if (entry.is_regular_file(dangling) || isInnerLink(entry.path(), root))
        files.push_back(entry.path().lexically_relative(root));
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
    fs::remove(to);
    if (isInnerLink(from, root)) {
      fs::create_symlink(realPath(from).lexically_relative(from.parent_path()), to);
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

llvm::Error copyProject(const fs::path &root, const fs::path &output, const fs::path &copy) {
  llvm::Expected<std::vector<std::string>> files = listProjectFiles(root, output);
  if (!files)
    return files.takeError();
  for (const std::string &file : *files)
    if (llvm::Error failure = copyProjectFile(root, file, copy))
      return failure;
  return llvm::Error::success();
}

} // namespace guimut
