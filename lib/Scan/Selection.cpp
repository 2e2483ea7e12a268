#include "Scan/Selection.h"

#include "Scan/ToolkitScanner.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace guimut {
namespace {

/// A compiled glob for each name of a path; none stands for `**`.
using PathGlob = std::vector<std::optional<llvm::GlobPattern>>;

llvm::Expected<PathGlob> compileGlob(llvm::StringRef pattern) {
  PathGlob glob;
  if (!pattern.rtrim('/').contains('/'))
    glob.emplace_back();
  for (const llvm::StringRef name : llvm::split(pattern, '/')) {
    if (name.empty() || name == ".")
      continue;
    glob.emplace_back();
    if (name != "**")
      if (llvm::Error failure = llvm::GlobPattern::create(name, 64).moveInto(glob.back()))
        return makeError("cannot read the exclude pattern '" + pattern +
                         "': " + toString(std::move(failure)));
  }
  return glob;
}

bool matchesPath(const PathGlob &glob, llvm::StringRef file) {
  const llvm::SmallVector<llvm::StringRef> names(llvm::split(file, '/'));
  // fits[n]: the glob so far can match the first n names.
  std::vector<bool> fits(names.size() + 1);
  fits[0] = true;
  for (const std::optional<llvm::GlobPattern> &part : glob) {
    std::vector<bool> next(fits.size());
    for (size_t n = 0; n < fits.size(); ++n)
      next[n] = part ? n > 0 && fits[n - 1] && part->match(names[n - 1])
                     : fits[n] || (n > 0 && next[n - 1]);
    fits = std::move(next);
  }
  return llvm::is_contained(fits, true);
}

constexpr llvm::StringLiteral testFolders[] = {"test",      "tests",    "testing",   "autotest",
                                               "autotests", "unittest", "unittests", "unit_tests",
                                               "gui_tests", "guitests", "testsuite"};
constexpr llvm::StringLiteral vendorFolders[] = {
    "3rdparty", "3rd_party",   "3rd-party",    "third_party",    "third-party", "thirdparty",
    "vendor",   "vendored",    "external",     "externals",      "extern",      "deps",
    "_deps",    "subprojects", "node_modules", "vcpkg_installed"};

const char *folderOrigin(const fs::path &folders) {
  for (const fs::path &folder : folders) {
    const std::string name = llvm::StringRef(folder.native()).lower();
    if (llvm::is_contained(testFolders, name))
      return "test";
    if (llvm::is_contained(vendorFolders, name))
      return "vendored";
    if (name == "generated" || name == "guimut-runtime" || name.ends_with("_autogen"))
      return "generated";
  }
  return nullptr;
}

/// Why a file that `path` holds, but does not name, is not the application's own code.
const char *foreignOrigin(const std::string &file, const fs::path &path, ProjectFiles &project) {
  if (const char *origin = folderOrigin(fs::path(file).lexically_relative(path).parent_path()))
    return origin;
  const std::string name = fs::path(file).filename();
  if (isListed(name, &Vocabulary::generatedSources) ||
      (!markupOfHeader(name).empty() && !project.endingIn(markupOfHeader(name), file).empty()))
    return "generated";
  // File names mislead: a sample application may be called treetest.cpp.
  return usesTestLibrary(file, project) && !folderOrigin(path) ? "test" : nullptr;
}

} // namespace

bool isInTestFolder(const fs::path &file) {
  return llvm::any_of(file.parent_path(), [](const fs::path &folder) {
    return llvm::is_contained(testFolders, llvm::StringRef(folder.native()).lower());
  });
}

bool isVendored(const fs::path &file) {
  return llvm::any_of(file.parent_path(), [](const fs::path &folder) {
    return llvm::is_contained(vendorFolders, llvm::StringRef(folder.native()).lower());
  });
}

bool usesTestLibrary(const std::string &file, ProjectFiles &project) {
  return llvm::any_of(project.includeLines(file), [](const IncludeLine &line) {
    return isListed(line.name, &Vocabulary::testHeaders);
  });
}

llvm::Expected<Selection> selectFiles(const ScanRequest &request, ProjectFiles &project) {
  std::vector<PathGlob> excluded;
  for (const std::string &pattern : request.exclude)
    if (llvm::Error failure = compileGlob(pattern).moveInto(excluded.emplace_back()))
      return failure;

  Selection selection;
  std::map<std::string, size_t> leftOut;
  for (const std::string &file : project.all()) {
    const char *origin = nullptr;
    for (const std::string &path : request.paths) {
      auto excludes = [&](const PathGlob &glob) {
        return matchesPath(glob, file) &&
               (path == "." || (!matchesPath(glob, path) && !matchesPath(glob, path + "/")));
      };
      if (path != "." && !isWithin(file, path))
        continue;
      if (kindOfFile(file) == FileKind::Other)
        break;
      if (path == file)
        origin = nullptr;
      else if (llvm::any_of(excluded, excludes))
        origin = "excluded";
      else
        origin = foreignOrigin(file, path, project);
      if (!origin) {
        selection.files.insert(file);
        break;
      }
    }
    if (origin)
      ++leftOut[origin];
  }

  std::vector<std::string> counts;
  counts.reserve(leftOut.size());
  for (const auto &[origin, count] : leftOut)
    counts.push_back(counted(count, origin + " file"));
  if (!counts.empty())
    selection.notes.push_back("left out " + llvm::join(counts, ", ") +
                              "; name a file or its folder to scan it");
  return selection;
}

} // namespace guimut
