#include "Store/OutputLock.h"

#include "Support/Error.h"
#include "Support/OutputFolder.h"

namespace guimut {

llvm::Expected<Descriptor> lockOutput(const fs::path &output, bool shared) {
  if (llvm::Error failure = claimOutputFolder(output))
    return failure;
  llvm::Expected<Descriptor> lock =
      lockFile(output / ".lock", shared ? LockKind::Shared : LockKind::Exclusive, /*wait=*/false);
  if (lock && !*lock)
    return makeError("another campaign is running in " + output.string() +
                     "; wait for it, or choose another folder with -o");
  return lock;
}

} // namespace guimut
