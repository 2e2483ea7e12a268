#include "Toolkits/wx/Scan/Scanner.h"

#include "Scan/CompileDatabase.h"
#include "Scan/ToolOutput.h"
#include "Support/Text.h"

namespace guimut::wx {

bool Scanner::ownsHeader(llvm::StringRef name, const ProjectFiles &) const {
  return name.starts_with("wx/");
}

std::optional<Toolkit> Scanner::versionInFolder(const fs::path &folder) const {
  std::error_code absent;
  return fs::exists(folder / "wx/setup.h", absent) ? std::optional(Toolkit::Wx) : std::nullopt;
}

std::vector<Toolkit> Scanner::likelyVersions(llvm::StringRef) const { return {Toolkit::Wx}; }

llvm::Expected<std::vector<std::string>> Scanner::installedFlags(Toolkit, llvm::StringRef) const {
  llvm::Expected<std::string> flags = toolOutput({"wx-config", "--cxxflags"});
  if (!flags)
    return flags.takeError();
  return parsingFlags(shellWords(*flags), "/");
}

ToolkitPackage Scanner::packageOf(Toolkit) const {
  return {"wxWidgets", "libwxgtk3.2-dev", "wx-config"};
}

} // namespace guimut::wx
