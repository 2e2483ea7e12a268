#include "Workspace/Digests.h"

#include "Emit/Tree.h"
#include "Platform/FileStatus.h"
#include "Support/FileTree.h"
#include "Workspace/UserBuild.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace guimut {

bool isTranslationUnit(const fs::path &file) {
  return llvm::is_contained({".cpp", ".cc", ".cxx", ".c++", ".C"}, file.extension().native());
}

bool isSource(const fs::path &file) {
  return isTranslationUnit(file) ||
         llvm::is_contained({".c", ".h", ".hh", ".hpp", ".hxx", ".inl", ".ipp", ".tpp", ".ui"},
                            file.extension().native());
}

bool isBuildFile(const fs::path &file) {
  return llvm::is_contained({"CMakeLists.txt", "Makefile", "meson.build", "meson.options",
                             "meson_options.txt", ".qmake.conf"},
                            file.filename().native()) ||
         llvm::is_contained({".cmake", ".mk", ".pro", ".pri", ".prf"}, file.extension().native());
}

bool isObjectFile(llvm::StringRef file) {
  return llvm::is_contained({".o", ".lo", ".gch", ".pch"}, llvm::sys::path::extension(file));
}

std::string digestOfProjectFile(const fs::path &root, const std::string &file) {
  if (const std::optional<fs::path> target = innerLinkTarget(root, file))
    return digest("link " + target->native());
  std::error_code gone;
  const fs::file_status status = fs::status(root / file, gone);
  const bool runs = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  const std::string bytes = digestOfPath(root / file);
  return bytes.empty() ? "" : digest(bytes + (runs ? "x" : ""));
}

llvm::Expected<std::vector<std::string>> listOwnFiles(const fs::path &root, const fs::path &output,
                                                      Products products) {
  llvm::Expected<std::vector<std::string>> files = listProjectFiles(root, output);
  if (files && products == Products::LeftOut)
    removeBuildProducts(root, *files);
  return files;
}

llvm::Expected<FileDigests> digestProject(const fs::path &root, const fs::path &output,
                                          Products products) {
  llvm::Expected<std::vector<std::string>> files = listOwnFiles(root, output, products);
  if (!files)
    return files.takeError();
  // An object of the user's own build would be taken for that of a mutated source.
  auto nameOf = [](llvm::StringRef file) {
    return llvm::sys::path::filename(file).split('.').first;
  };
  llvm::StringSet<> compiled;
  for (const std::string &file : *files)
    if (isSource(file))
      compiled.insert(nameOf(file));
  FileDigests digests;
  for (const std::string &file : *files)
    if (!isObjectFile(file) || (file.ends_with(".o") && !compiled.contains(nameOf(file)) &&
                                !nameOf(file).starts_with("moc_")))
      if (std::string bytes = digestOfProjectFile(root, file); !bytes.empty())
        digests[file] = std::move(bytes);
  return digests;
}

std::string digestOfSources(const FileDigests &files) {
  std::string sources;
  for (const auto &[file, bytes] : files)
    if (llvm::is_contained({".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".ui", ".xrc", ".qml",
                            ".qrc", ".cmake", ".pro", ".pri", ".py", ".sh", ".test"},
                           fs::path(file).extension().native()) ||
        file.ends_with("CMakeLists.txt"))
      sources += file + bytes;
  return digest(sources);
}

llvm::Expected<std::string> digestSourceTimes(const fs::path &root, const fs::path &output,
                                              Products products) {
  llvm::Expected<std::vector<std::string>> files = listOwnFiles(root, output, products);
  if (!files)
    return files.takeError();
  std::string times;
  for (const std::string &file : *files)
    if (isSource(file) || isBuildFile(file) || file.ends_with(".xrc") || file.ends_with(".qml"))
      if (const FileStatus status = statusOf(root / file, Links::Follow); status.exists())
        times += llvm::formatv("{0} {1} {2}\n", file, status.size, status.changed);
  return digest(times);
}

} // namespace guimut
