#pragma once

#include "Model/Site.h"
#include "Support/Files.h"

#include "llvm/ADT/ArrayRef.h"

namespace guimut {

/// "Qt 5", "Qt 6" or "wxWidgets".
const char *versionTitle(Toolkit toolkit);

/// The flags of the installed toolkit. Every Qt module can be included; those that `buildFiles`
/// mention are also announced by their QT_*_LIB macros.
llvm::Expected<std::vector<std::string>> installedFlags(Toolkit toolkit,
                                                        llvm::StringRef buildFiles);

/// The toolkit whose headers the flags find first.
std::optional<Toolkit> toolkitOfFlags(llvm::ArrayRef<std::string> flags);

llvm::Error runUic(Toolkit toolkit, const fs::path &form, const fs::path &header);

} // namespace guimut
