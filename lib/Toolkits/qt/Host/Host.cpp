// How to compile the probe for a copy of Qt.
#include "ProbeHost/ToolkitHost.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Toolkits/qt/Host/Layout.h"

#include "llvm/Support/MemoryBuffer.h"

namespace guimut::qt {
namespace {

/// Qt's headers do not hold its namespace, so this reads it off the symbol of QApplication::exec.
llvm::Expected<std::string> namespaceOf(const fs::path &library) {
  const auto bytes = llvm::MemoryBuffer::getFile(library.native(), /*IsText=*/false,
                                                 /*RequiresNullTerminator=*/false);
  if (!bytes)
    return makeError("cannot read " + library.string() + ": " + bytes.getError().message());
  const llvm::StringRef all = (*bytes)->getBuffer();
  const size_t end = all.find("12QApplication4execEv");
  if (end == llvm::StringRef::npos)
    return makeError(library.string() + " has no QApplication");
  return all.take_front(end).rsplit("_ZN").second.ltrim("0123456789").str();
}

class Host final : public ToolkitHost {
  std::optional<Toolkit> versionOfLibrary(const fs::path &file) const override {
    return versionOfModule(file, "Widgets");
  }

  std::optional<fs::path> libraryOfHeader(const fs::path &header) const override {
    const std::optional<Layout> layout = Layout::ofHeaders(header.parent_path().parent_path());
    return layout && header.filename() == "qobject.h" ? layout->library("Widgets") : std::nullopt;
  }

  llvm::Expected<ProbeRecipe> probeRecipe(const fs::path &library) const override {
    return probeRecipeFor(library, {"Widgets", "Gui", "Core"});
  }
};

} // namespace

llvm::Expected<ProbeRecipe> probeRecipeFor(const fs::path &library,
                                           llvm::ArrayRef<std::string> modules) {
  const auto libraryOf = [&](const std::string &module) {
    return library.parent_path() / replaced(library.filename().native(), modules.front(), module);
  };
  const std::optional<Layout> layout =
      Layout::ofLibraries(library.parent_path(), *versionOfModule(library, modules.front()));
  if (!layout)
    return makeError("that Qt's headers are not installed with it");
  llvm::Expected<std::string> scope = namespaceOf(libraryOf("Widgets"));
  if (!scope)
    return scope.takeError();
  ProbeRecipe recipe = {.flags = {"-DQT_NO_DEBUG", "-isystem", layout->headers},
                        .renamesSymbols = !scope->empty()};
  if (!scope->empty())
    recipe.flags.push_back("-DQT_NAMESPACE=" + *scope);
  for (const std::string &module : modules) {
    recipe.flags.insert(recipe.flags.end(), {"-isystem", layout->headers / ("Qt" + module)});
    recipe.libraries.push_back(libraryOf(module));
  }
  return recipe;
}

const ToolkitHost &host() {
  static const Host instance;
  return instance;
}

} // namespace guimut::qt
