// Where a copy of Qt keeps its parts, as Qt's installer, the distributions, conda, Conan and vcpkg
// lay them out below a prefix. Any one part leads to the others, and no program is run for it.
#pragma once

#include "Model/Toolkit.h"
#include "ProbeHost/ToolkitHost.h"
#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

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

  /// The shared library of a module, such as "Widgets".
  std::optional<fs::path> library(const std::string &module) const;
  /// A tool of the build, such as uic.
  std::optional<fs::path> tool(const std::string &name) const;
};

/// Nothing unless the file is the shared library of that module.
std::optional<Toolkit> versionOfModule(const fs::path &file, const std::string &module);

/// What compiles a probe for the copy of Qt that has this library of the first module.
llvm::Expected<ProbeRecipe> probeRecipeFor(const fs::path &library,
                                           llvm::ArrayRef<std::string> modules);

} // namespace guimut::qt
