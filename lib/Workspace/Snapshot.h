// The state of a workspace after its last complete change, and the way back to it. A test may leave
// or remove files, and a full disk or a power cut may leave any file cut short. Both are undone by
// the same means: a list of all that is there, with a second copy of each file.
#pragma once

#include "Platform/FileStatus.h"

#include <map>
#include <optional>

namespace guimut {

/// Notes that tools leave for themselves, which never bear on a test.
bool isBookkeeping(llvm::StringRef path);

class Snapshot {
public:
  /// Tests may leave bookkeeping and object files as they like.
  enum class Scope { Tests, All };

  struct Entry : FileStatus {
    /// The digest of a file, or the target of a link.
    std::string content = {};
  };

  /// The list and the copies are kept in `store`. It starts out empty.
  Snapshot(fs::path tree, fs::path store) : tree(std::move(tree)), store(std::move(store)) {}

  /// Whether the store holds a whole list.
  bool load();
  /// Makes the tree's present state the one to go back to.
  llvm::Error take();
  /// Removes the tree and the store.
  void discard();

  bool matches(Scope scope) const;
  /// Gives whether anything had to be put back. Objects have no copy, and are removed if they
  /// differ. Fails if a copy that it needs is damaged.
  llvm::Expected<bool> restore(Scope scope) const;

  /// By their paths relative to the tree.
  const std::map<std::string, Entry> &entries() const { return known; }

private:
  bool isAsListed(const std::string &path, const Entry &listed, const FileStatus &found,
                  Scope scope) const;
  llvm::Error putBack(const std::string &path, const Entry &listed) const;
  llvm::Error keepCopy(const std::string &path, const Entry &entry) const;
  llvm::Error save() const;

  fs::path tree, store;
  std::map<std::string, Entry> known;
  /// A power cut loses bytes and keeps times, so after a restart the times prove nothing.
  bool takenSinceBoot = false;
};

} // namespace guimut
