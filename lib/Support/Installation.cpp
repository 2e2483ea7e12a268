#include "Support/Installation.h"

#include "llvm/Support/FileSystem.h"

namespace guimut {

fs::path programFolder() {
  return fs::path(llvm::sys::fs::getMainExecutable(nullptr, nullptr)).parent_path();
}

fs::path libraryFolder() { return programFolder().parent_path() / "lib" / "guimut"; }

fs::path shareFolder() { return programFolder().parent_path() / "share" / "guimut"; }

} // namespace guimut
