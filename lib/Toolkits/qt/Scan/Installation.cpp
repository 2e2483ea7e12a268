#include "Toolkits/qt/Scan/Scanner.h"

#include "Scan/CompileDatabase.h"
#include "Scan/Markup.h"
#include "Scan/ToolOutput.h"
#include "Toolkits/qt/Host/Layout.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace guimut::qt {

static llvm::Expected<std::string> packageVariable(Toolkit version, const std::string &name) {
  return toolOutput(
      {"pkg-config", "--variable=" + name, version == Toolkit::Qt6 ? "Qt6Core" : "Qt5Core"});
}

/// The Qt that the environment names for builds, by the variables of CMake and of Qt's own scripts.
static std::optional<Layout> namedQt(Toolkit version) {
  const char *folder = getenv(version == Toolkit::Qt6 ? "Qt6_DIR" : "Qt5_DIR");
  if (std::optional<Layout> layout = folder ? Layout::ofLibraries(folder, version) : std::nullopt)
    return layout;
  for (const char *name : {version == Toolkit::Qt6 ? "Qt6_ROOT" : "Qt5_ROOT", "CMAKE_PREFIX_PATH",
                           "QT_ROOT_DIR", "QTDIR"})
    for (const llvm::StringRef prefix : llvm::split(getenv(name), ':'))
      if (std::optional<Layout> layout =
              prefix.empty() ? std::nullopt : Layout::inPrefix(prefix.str(), version))
        return layout;
  // CMake looks above each folder of the PATH, and qmake is found in them.
  for (const llvm::StringRef programs : llvm::split(getenv("PATH"), ':')) {
    const fs::path prefix = realPath(programs.str()).parent_path();
    if (std::optional<Layout> layout = Layout::inPrefix(prefix, version))
      return prefix == "/usr" ? std::nullopt : layout;
  }
  return std::nullopt;
}

static llvm::Expected<std::string> installedHeaders(Toolkit version) {
  if (const std::optional<Layout> layout = namedQt(version))
    return layout->headers.string();
  return packageVariable(version, "includedir");
}

/// "login.ui" for "gui/ui_login.h".
static std::string formOfHeader(llvm::StringRef header) {
  llvm::StringRef name = llvm::sys::path::filename(header);
  return name.consume_front("ui_") && name.consume_back(".h") ? name.str() + ".ui" : "";
}

static llvm::Expected<std::string> findUic(llvm::ArrayRef<std::string> flags) {
  std::optional<Layout> layout;
  for (const fs::path &folder : includeFolders(flags))
    layout = layout ? layout : Layout::ofHeaders(folder);
  if (const std::optional<fs::path> own = layout ? layout->tool("uic") : std::nullopt)
    return own->string();
  // A Qt for another machine has no tools of its own.
  const Toolkit version = layout ? layout->version : Toolkit::Qt5;
  llvm::Expected<std::string> folder =
      packageVariable(version, version == Toolkit::Qt6 ? "libexecdir" : "host_bins");
  if (!folder)
    return folder;
  return *folder + "/uic";
}

static llvm::Error runUic(llvm::ArrayRef<std::string> flags, const fs::path &form,
                          const fs::path &header) {
  llvm::Expected<std::string> uic = findUic(flags);
  if (!uic)
    return uic.takeError();
  return toolOutput({*uic, "-o", header.native(), form.native()}).takeError();
}

/// The headers of its promoted widgets, and those that it asks for.
static std::vector<IncludeLine> includesOfForm(const Markup &form) {
  std::vector<IncludeLine> lines;
  for (const pugi::xpath_node header :
       form.top().select_nodes("customwidgets/*/header|includes/include"))
    lines.push_back({header.node().child_value(),
                     header.node().attribute("location").value() == llvm::StringRef("global")});
  return lines;
}

const MarkupFormat *Scanner::markupFormat() const {
  static constexpr MarkupFormat designerForm = {
      .extension = ".ui",
      .whyUnused = "no scanned source calls this form's setupUi",
      .fileOfHeader = formOfHeader,
      .generateHeader = runUic,
      .includesOf = includesOfForm,
      .impliedHeader = "QtWidgets/qwidget.h",
  };
  return &designerForm;
}

bool Scanner::ownsHeader(llvm::StringRef name, const ProjectFiles &project) const {
  const bool looksLikeQt =
      name.size() > 2 && ((name[0] == 'Q' && (llvm::isUpper(name[1]) || name[1] == 't')) ||
                          (name[0] == 'q' && name.ends_with(".h")) || !formOfHeader(name).empty());
  return looksLikeQt && project.endingIn(name, "").empty();
}

std::optional<Toolkit> Scanner::versionInFolder(const fs::path &folder) const {
  const std::optional<Layout> layout = Layout::ofHeaders(folder);
  return layout ? std::optional(layout->version) : std::nullopt;
}

std::vector<Toolkit> Scanner::likelyVersions(llvm::StringRef buildFiles) const {
  const bool names5 = buildFiles.contains_insensitive("qt5");
  const bool names6 = buildFiles.contains_insensitive("qt6");
  if (names5 != names6)
    return {names6 ? Toolkit::Qt6 : Toolkit::Qt5};
  // A build that names both looks for Qt 6 first.
  std::vector<Toolkit> versions = {Toolkit::Qt5, Toolkit::Qt6};
  if (names6)
    std::swap(versions[0], versions[1]);
  std::erase_if(versions,
                [](Toolkit version) { return errorToBool(installedHeaders(version).takeError()); });
  return versions.empty() ? std::vector{Toolkit::Qt5} : versions;
}

/// Every module can be included. Those that the build files mention also get their QT_*_LIB macro.
llvm::Expected<std::vector<std::string>> Scanner::installedFlags(Toolkit version,
                                                                 llvm::StringRef buildFiles) const {
  llvm::Expected<std::string> headers = installedHeaders(version);
  if (!headers)
    return headers.takeError();
  std::vector<std::string> flags = {"-isystem", *headers};
  const std::set<fs::path> modules(fs::directory_iterator(*headers), {});
  for (const fs::path &folder : modules) {
    const std::string name = folder.filename();
    if (!name.starts_with("Qt"))
      continue;
    flags.insert(flags.end(), {"-isystem", folder});
    const llvm::StringRef module = llvm::StringRef(name).drop_front(2);
    if (llvm::is_contained({"Core", "Gui", "Widgets"}, module) ||
        buildFiles.contains_insensitive(module))
      flags.insert(flags.end(), {"-D", "QT_" + module.upper() + "_LIB"});
  }
  return flags;
}

ToolkitPackage Scanner::packageOf(Toolkit version) const {
  const char *source = namedQt(version) ? "the environment" : "pkg-config";
  return version == Toolkit::Qt6 ? ToolkitPackage{"Qt 6", "qt6-base-dev", source}
                                 : ToolkitPackage{"Qt 5", "qtbase5-dev", source};
}

} // namespace guimut::qt
