#include "Toolkits/qt/Scan/Scanner.h"

#include "Scan/Markup.h"
#include "Scan/ToolOutput.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace guimut::qt {

static llvm::Expected<std::string> packageVariable(Toolkit version, const std::string &name) {
  return toolOutput(
      {"pkg-config", "--variable=" + name, version == Toolkit::Qt6 ? "Qt6Core" : "Qt5Core"});
}

/// "login.ui" for "gui/ui_login.h".
static std::string formOfHeader(llvm::StringRef header) {
  llvm::StringRef name = llvm::sys::path::filename(header);
  return name.consume_front("ui_") && name.consume_back(".h") ? name.str() + ".ui" : "";
}

static llvm::Error runUic(Toolkit version, const fs::path &form, const fs::path &header) {
  llvm::Expected<std::string> folder =
      packageVariable(version, version == Toolkit::Qt6 ? "libexecdir" : "host_bins");
  if (!folder)
    return folder.takeError();
  return toolOutput({*folder + "/uic", "-o", header.native(), form.native()}).takeError();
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
  std::error_code absent;
  if (!fs::exists(folder / "QtCore/qobject.h", absent))
    return std::nullopt;
  return fs::exists(folder / "QtCore/qiterable.h", absent) ? Toolkit::Qt6 : Toolkit::Qt5;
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
  std::erase_if(versions, [](Toolkit version) {
    return errorToBool(packageVariable(version, "includedir").takeError());
  });
  return versions.empty() ? std::vector{Toolkit::Qt5} : versions;
}

/// Every module can be included. Those that the build files mention also get their QT_*_LIB macro.
llvm::Expected<std::vector<std::string>> Scanner::installedFlags(Toolkit version,
                                                                 llvm::StringRef buildFiles) const {
  llvm::Expected<std::string> headers = packageVariable(version, "includedir");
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
  return version == Toolkit::Qt6 ? ToolkitPackage{"Qt 6", "qt6-base-dev", "pkg-config"}
                                 : ToolkitPackage{"Qt 5", "qtbase5-dev", "pkg-config"};
}

} // namespace guimut::qt
