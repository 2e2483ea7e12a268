// Where a copy of Qt keeps its parts, as Qt's installer, the distributions, conda, Conan and vcpkg
// lay them out below a prefix. Any one part leads to the others, and no program is run for it.
#pragma once

#include "Model/Toolkit.h"
#include "Support/Files.h"

#include <optional>

namespace guimut::qt {

struct Layout {
  Toolkit version;
  fs::path prefix;
  /// The folder that holds QtCore and the other modules.
  fs::path headers;

  static std::optional<Layout> ofHeaders(const fs::path &folder);
  /// Of a library's folder, or any other below lib. Nothing if that Qt came without its headers.
  static std::optional<Layout> ofLibraries(const fs::path &folder, Toolkit version);
  static std::optional<Layout> inPrefix(const fs::path &prefix, Toolkit version);

  /// The shared library of Qt Widgets.
  std::optional<fs::path> widgetsLibrary() const;
  /// A tool of the build, such as uic.
  std::optional<fs::path> tool(const std::string &name) const;
};

/// Nothing unless the file is the shared library of Qt Widgets.
std::optional<Toolkit> versionOfWidgetsLibrary(const fs::path &file);

} // namespace guimut::qt
