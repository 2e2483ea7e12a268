// What a toolkit gives the scanner if its GUIs are written in a language of their own, which the
// program reads as it runs. Such a toolkit parses that language itself, and gives back what a parse
// by Clang would. It does so with one subclass in lib/Toolkits/NAME/Scan, which
// `NAME::scriptScanner()` returns. Selecting files, keys and exemptions are as for C++.
#pragma once

#include "Scan/ParseResult.h"
#include "Scan/ProjectFiles.h"

namespace guimut {

class ScriptScanner {
public:
  virtual ~ScriptScanner() = default;

  virtual llvm::StringRef extension() const = 0;
  /// The modules that a file names, as its text shows them. One may give it away as a test.
  virtual std::vector<IncludeLine> importsOf(llvm::StringRef text) const = 0;
  /// Fails if guimut was built without what it needs to parse the language.
  virtual llvm::Error checkInstalled() const = 0;
  /// A result for each of the selected files, all of which are in the language.
  virtual llvm::Expected<std::map<std::string, ParseResult>>
  parse(const ScanRequest &request, ProjectFiles &project,
        const std::set<std::string> &selected) const = 0;
};

#define GUIMUT_TOOLKIT(id, stored, folder, title)
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title)                                           \
  namespace folder {                                                                               \
  const ScriptScanner &scriptScanner();                                                            \
  }
#include "AllToolkits.def"

/// Null unless the file's extension is that of such a language.
inline const ScriptScanner *scriptScannerOf(llvm::StringRef file) {
#define GUIMUT_TOOLKIT(id, stored, folder, title)
#define GUIMUT_SCRIPT_TOOLKIT(id, stored, folder, title)                                           \
  if (file.ends_with(folder::scriptScanner().extension()))                                         \
    return &folder::scriptScanner();
#include "AllToolkits.def"
  return nullptr;
}

} // namespace guimut
