// How to compile the probe for a copy of Qt Quick.
#include "ProbeHost/ToolkitHost.h"
#include "Toolkits/qt/Host/Layout.h"

namespace guimut::quick {
namespace {

class Host final : public ToolkitHost {
  std::optional<Toolkit> versionOfLibrary(const fs::path &file) const override {
    const std::optional<Toolkit> ofQt = qt::versionOfModule(file, "Quick");
    return ofQt ? std::optional(ofQt == Toolkit::Qt6 ? Toolkit::Quick6 : Toolkit::Quick5)
                : std::nullopt;
  }

  std::optional<fs::path> libraryOfHeader(const fs::path &header) const override {
    const std::optional<qt::Layout> layout =
        qt::Layout::ofHeaders(header.parent_path().parent_path());
    return layout && header.filename() == "qquickitem.h" ? layout->library("Quick") : std::nullopt;
  }

  llvm::Expected<ProbeRecipe> probeRecipe(const fs::path &library) const override {
    llvm::Expected<ProbeRecipe> recipe =
        qt::probeRecipeFor(library, {"Quick", "Qml", "Widgets", "Gui", "Core"});
    if (recipe)
      recipe->extends = "qt";
    return recipe;
  }
};

} // namespace

const ToolkitHost &host() {
  static const Host instance;
  return instance;
}

} // namespace guimut::quick
