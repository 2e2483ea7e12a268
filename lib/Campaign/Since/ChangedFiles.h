// Asks git which files have changed, and how. It writes nothing in the user's repositories.
#pragma once

#include "Support/Files.h"

#include <map>
#include <set>
#include <vector>

namespace guimut {

/// Where lines were only removed, the range is the empty one between two lines. It then overlaps
/// only what lies around it.
struct LineRange {
  unsigned first = 1, last = UINT32_MAX;

  bool overlaps(unsigned from, unsigned to) const { return first <= to && last >= from; }
  bool operator==(const LineRange &) const = default;
};

struct Hunk {
  LineRange before, after;
};

struct ChangedFile {
  /// From the project's root, which they may leave. The first is empty for a deleted file, and the
  /// second for a new one.
  std::string path = {}, oldPath = {};
  /// The text is empty for binary data. The digest is as digestOfProjectFile would have given it.
  std::string oldText = {}, oldDigest = {};
  /// Only for code and forms.
  std::vector<Hunk> hunks = {};

  const std::string &name() const { return path.empty() ? oldPath : path; }
};

/// A file that may be stray, such as a log, is no change unless git has been told of it. The
/// history of a file with sites must be there, even in a submodule.
enum class FileWeight { MayBeStray, Counts, HasSites };
using FileWeights = std::map<std::string, FileWeight>;

/// Those of a unified diff without context.
std::vector<Hunk> parseHunks(llvm::StringRef diff);

/// The commit at which HEAD left the ref. The error says what to fetch, if that would help.
llvm::Expected<std::string> findMergeBase(const fs::path &root, const std::string &ref);

/// All that differs from the merge base in the project's repository, committed or not. It follows
/// renamed files and looks into submodules. `files` are those that the project has now.
llvm::Expected<std::vector<ChangedFile>>
filesChangedSince(const fs::path &root, const std::string &ref, const FileWeights &files);

/// Those in the root that git has been told of.
llvm::Expected<std::set<std::string>> trackedFiles(const fs::path &root);

} // namespace guimut
