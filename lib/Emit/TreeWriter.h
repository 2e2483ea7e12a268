#pragma once

#include "Emit/Emit.h"

namespace guimut {

/// Writes the overlays of many mutants. They repeat the same headers of the runtime, so those are
/// hard links to one another where the file system allows. A project's own files never are, since
/// a build or a test may change them in place.
class TreeWriter {
public:
  llvm::Error write(const Overlay &overlay, const fs::path &folder);

private:
  /// Where a header of the runtime has been written, by its bytes.
  std::map<std::string, fs::path> written;
};

} // namespace guimut
