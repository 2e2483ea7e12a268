#pragma once

#include "Support/Files.h"

namespace guimut {

/// A private folder among the system's temporary files, which goes with this object. Its path is
/// short, as that of a Unix socket must be.
class TemporaryFolder {
public:
  static llvm::Expected<TemporaryFolder> make(const std::string &prefix);
  /// Removes this user's folders of that prefix, which a killed program left behind.
  static void removeLeftovers(const std::string &prefix);

  TemporaryFolder(TemporaryFolder &&other) noexcept { folder.swap(other.folder); }
  ~TemporaryFolder();

  const fs::path &path() const { return folder; }

private:
  explicit TemporaryFolder(fs::path folder) : folder(std::move(folder)) {}

  fs::path folder;
};

} // namespace guimut
