// What std::filesystem cannot tell of a file, or only with several calls. A workspace is checked
// after every test, so these are kept lean.
#pragma once

#include "Support/Files.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace guimut {

inline constexpr int64_t nanosecondsPerSecond = 1'000'000'000;

struct FileStatus {
  /// The type and the permissions, as the system encodes them. It is 0 if there is no such file.
  uint32_t mode = 0;
  int64_t size = 0;
  /// In nanoseconds. No program can set the second, so it shows that a file is untouched.
  int64_t modified = 0, changed = 0;

  bool exists() const { return mode != 0; }
  bool isFile() const;
  bool isFolder() const;
  bool isLink() const;
  bool isPipe() const;
  bool isExecutable() const;
  bool hasTypeOf(const FileStatus &other) const;
};

enum class Links { Follow, Keep };

FileStatus statusOf(const fs::path &path, Links links = Links::Keep);

/// Gives the file the permissions and the time of modification that the status has.
void applyStatus(const fs::path &path, const FileStatus &status);

void makePipe(const fs::path &path);

/// Visits all that is in the tree, by its path from there. It follows no link, and enters each
/// folder for which `visit` gives true.
void walkTree(const fs::path &tree,
              llvm::function_ref<bool(const std::string &, const FileStatus &)> visit);

} // namespace guimut
