#pragma once

#include "Scan/Scan.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <map>

namespace guimut {

/// Markup is a toolkit's XML that describes widgets: a form or a resource.
/// A script is in a toolkit's own language, such as QML.
enum class FileKind { Other, Source, Header, Markup, Script };

FileKind kindOfFile(llvm::StringRef file);

/// An #include line as text shows it, whether or not the preprocessor would reach it.
struct IncludeLine {
  std::string name;
  bool angled = false;
};

/// What can be known of a project without compiling it. Files are named relative to the root.
class ProjectFiles {
public:
  explicit ProjectFiles(const ScanRequest &request);

  const fs::path &root() const { return rootFolder; }
  const std::vector<std::string> &all() const { return files; }

  /// The project's name for a file, through any links.
  std::optional<std::string> nameOf(const fs::path &path) const;

  /// Whether the path lies in the copy that the compile database describes. The copy may hold
  /// mutants, so its names stand for the project's files.
  bool isInCopy(llvm::StringRef path) const { return !copy.empty() && path.starts_with(copy); }
  std::string originalOf(const std::string &path) const;
  /// Puts the root in place of the copy.
  std::string withOwnPaths(std::string text) const;

  /// The files whose paths end in `ending`, those nearest to `from` first.
  std::vector<std::string> endingIn(llvm::StringRef ending, llvm::StringRef from) const;

  const std::vector<IncludeLine> &includeLines(const std::string &file);

  /// The file, what it includes of the project's, and so on. Markup stands for the header
  /// that is generated from it.
  std::set<std::string> reachedFrom(const std::string &file);

private:
  fs::path rootFolder;
  /// Ends in a slash.
  std::string copy;
  std::vector<std::string> files;
  llvm::StringMap<std::string> byRealPath;
  llvm::StringMap<std::vector<std::string>> byName;
  std::map<std::string, std::vector<IncludeLine>> includes;
};

/// Those that share most leading folders with `from` come first.
void sortNearestFirst(std::vector<std::string> &files, llvm::StringRef from);

} // namespace guimut
