#include "Scan/ToolkitScanner.h"

#include "Scan/CompileDatabase.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace guimut {

const ToolkitScanner &scannerOf(Toolkit version) {
  static const ToolkitScanner *const scanners[] = {
#define GUIMUT_TOOLKIT(id, stored, folder, title) &folder::scanner(),
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title) nullptr,
#include "AllToolkits.def"
  };
  return *scanners[static_cast<int>(version)];
}

llvm::ArrayRef<const ToolkitScanner *> toolkitScanners() {
  static const std::vector<const ToolkitScanner *> all = [] {
    std::vector<const ToolkitScanner *> found;
    for (const Toolkit version : allToolkits)
      if (!isScripted(version) && !llvm::is_contained(found, &scannerOf(version)))
        found.push_back(&scannerOf(version));
    return found;
  }();
  return all;
}

Toolkit toolkitOfFlags(llvm::ArrayRef<std::string> flags) {
  for (const fs::path &folder : includeFolders(flags))
    for (const ToolkitScanner *scanner : toolkitScanners())
      if (const std::optional<Toolkit> version = scanner->versionInFolder(folder))
        return *version;
  return Toolkit::None;
}

const MarkupFormat *markupFormatOf(llvm::StringRef file) {
  for (const ToolkitScanner *scanner : toolkitScanners())
    if (const MarkupFormat *format = scanner->markupFormat();
        format && llvm::sys::path::extension(file).equals_insensitive(format->extension))
      return format;
  return nullptr;
}

std::string markupOfHeader(llvm::StringRef header) {
  for (const ToolkitScanner *scanner : toolkitScanners())
    if (const MarkupFormat *format = scanner->markupFormat(); format && format->fileOfHeader)
      if (std::string file = format->fileOfHeader(header); !file.empty())
        return file;
  return "";
}

} // namespace guimut
