// What a toolkit tells guimut so that its probe can be built for the copy that a program uses. It
// does so with one subclass in lib/Toolkits/NAME/Host, which `NAME::host()` returns. A toolkit
// without that folder has only the probe that guimut was built with.
#pragma once

#include "Model/Toolkit.h"
#include "Support/Files.h"

#include <optional>
#include <vector>

namespace guimut {

/// What the compiler needs for one copy of a toolkit.
struct ProbeRecipe {
  std::vector<std::string> flags = {};
  std::vector<std::string> libraries = {};
  /// Its functions have other symbols than those that guimut's loader hides.
  bool renamesSymbols = false;
  /// The folder of the toolkit whose probe this one extends, and is compiled with.
  const char *extends = nullptr;
};

/// A copy of the toolkit goes by the path of the shared library that has its widgets.
class ToolkitHost {
public:
  virtual ~ToolkitHost() = default;

  /// Nothing unless the file is such a library.
  virtual std::optional<Toolkit> versionOfLibrary(const fs::path &file) const = 0;
  /// The library that belongs to the header of the toolkit's root class, if there is one.
  virtual std::optional<fs::path> libraryOfHeader(const fs::path &header) const = 0;
  virtual llvm::Expected<ProbeRecipe> probeRecipe(const fs::path &library) const = 0;
};

} // namespace guimut
