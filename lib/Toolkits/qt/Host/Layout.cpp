#include "Toolkits/qt/Host/Layout.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

namespace guimut::qt {

static std::string majorOf(Toolkit version) { return version == Toolkit::Qt6 ? "6" : "5"; }

/// The folder above the nearest one with one of these names.
static fs::path folderAbove(const fs::path &start, llvm::ArrayRef<llvm::StringRef> names) {
  for (fs::path folder = start; folder.has_relative_path(); folder = folder.parent_path())
    if (llvm::is_contained(names, folder.filename().native()))
      return folder.parent_path();
  return start.parent_path();
}

/// Debian's folders for each architecture, such as include/x86_64-linux-gnu.
static std::vector<fs::path> architecturesIn(const fs::path &folder) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (const fs::path &entry : fs::directory_iterator(folder, absent))
    if (llvm::StringRef(entry.filename().native()).contains("-linux-"))
      found.push_back(entry);
  llvm::sort(found);
  return found;
}

std::optional<Toolkit> versionOfModule(const fs::path &file, const std::string &module) {
  // A build may put an infix of its own after the module's name. The names of other modules start
  // with those of Qt Quick and QML.
  const llvm::Regex library("^libQt[56]" + module + (module == "Widgets" ? "[^.]*" : "") +
                            R"(\.so(\.[0-9]+)*$)");
  const std::string name = file.filename();
  if (!library.match(name))
    return std::nullopt;
  return name.starts_with("libQt6") ? Toolkit::Qt6 : Toolkit::Qt5;
}

std::optional<Layout> Layout::ofHeaders(const fs::path &folder) {
  std::error_code absent;
  if (!fs::exists(folder / "QtCore/qobject.h", absent))
    return std::nullopt;
  const fs::path headers = realPath(folder / "QtCore").parent_path();
  return Layout{fs::exists(folder / "QtCore/qiterable.h", absent) ? Toolkit::Qt6 : Toolkit::Qt5,
                folderAbove(headers, {"include"}), headers};
}

std::optional<Layout> Layout::inPrefix(const fs::path &prefix, Toolkit version) {
  const fs::path include = prefix / "include";
  const std::string major = majorOf(version);
  std::vector<fs::path> folders = {include / ("qt" + major), include / ("Qt" + major),
                                   include / "qt", include};
  for (const fs::path &architecture : architecturesIn(include))
    folders.push_back(architecture / ("qt" + major));
  for (const fs::path &folder : folders)
    if (std::optional<Layout> layout = ofHeaders(folder); layout && layout->version == version)
      return layout;
  return std::nullopt;
}

std::optional<Layout> Layout::ofLibraries(const fs::path &folder, Toolkit version) {
  const fs::path prefix = folderAbove(realPath(folder), {"lib", "lib64"});
  // vcpkg has a second set of libraries there.
  return inPrefix(prefix.filename() == "debug" ? prefix.parent_path() : prefix, version);
}

std::optional<fs::path> Layout::library(const std::string &module) const {
  std::vector<fs::path> folders = {prefix / "lib" / headers.parent_path().filename(),
                                   prefix / "lib64", prefix / "lib"};
  std::error_code absent;
  for (const fs::path &folder : folders)
    for (const fs::path &file : fs::directory_iterator(folder, absent))
      if (file.extension() == ".so" && versionOfModule(file, module) == version)
        return realPath(file);
  return std::nullopt;
}

std::optional<fs::path> Layout::tool(const std::string &name) const {
  const std::string major = majorOf(version);
  std::vector<fs::path> folders;
  // In a prefix with both versions, the plain folders hold the other's tools or a chooser.
  for (const char *above : {"lib/qt", "lib64/qt", "libexec/qt", "tools/Qt", "tools/qt"})
    for (const char *below : {"libexec", "bin", ""})
      folders.push_back(prefix / (above + major) / below);
  folders.insert(folders.end(), {prefix / "libexec", prefix / "bin"});
  for (const fs::path &folder : folders)
    if (llvm::sys::fs::can_execute((folder / name).native()))
      return folder / name;
  return std::nullopt;
}

} // namespace guimut::qt
