#include "Scan/GuessedFlags.h"

#include "Scan/ToolkitScanner.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

/// The C++ standard, where the build files ask for one later than the compilers' default.
std::optional<std::string> laterStandard(llvm::StringRef buildFiles) {
  const llvm::Regex request(R"((CXX_STANDARD +|cxx_std_|c\+\+)2[0-9ab])");
  return request.match(buildFiles) ? std::optional("-std=gnu++2b") : std::nullopt;
}

bool includesToolkit(const ToolkitScanner &scanner, ProjectFiles &project,
                     const std::set<std::string> &files) {
  return llvm::any_of(files, [&](const std::string &file) {
    return llvm::any_of(project.includeLines(file), [&](const IncludeLine &line) {
      return scanner.ownsHeader(line.name, project);
    });
  });
}

llvm::Error notInstalled(const ToolkitPackage &package, llvm::Error cause) {
  return makeError(llvm::Twine("the sources use ") + package.title + ", but " +
                   toString(std::move(cause)) + "\ninstall it (Debian: " + package.name +
                   "), or give -p BUILD_DIR or -- FLAGS");
}

} // namespace

std::string buildFileText(const ProjectFiles &project, const std::set<std::string> &sources) {
  std::set<fs::path> folders = {""};
  for (const fs::path source : sources)
    for (fs::path folder = source.parent_path(); folders.insert(folder).second;)
      folder = folder.parent_path();
  std::string text;
  for (const fs::path file : project.all()) {
    const bool isBuildFile =
        llvm::is_contained({"CMakeLists.txt", "meson.build"}, file.filename()) ||
        llvm::is_contained({".pro", ".pri"}, file.extension());
    if (!isBuildFile || !folders.contains(file.parent_path()))
      continue;
    const std::string bytes = readFileOrEmpty(project.root() / file);
    for (const llvm::StringRef line : llvm::split(bytes, '\n'))
      text += line.split('#').first.rtrim().str() + "\n";
  }
  return text;
}

llvm::Expected<ToolkitGuess> guessToolkits(ProjectFiles &project,
                                           const std::set<std::string> &sources,
                                           std::optional<Toolkit> forced) {
  std::set<std::string> reached;
  for (const std::string &source : sources)
    reached.merge(project.reachedFrom(source));
  const std::string buildFiles = buildFileText(project, sources);

  ToolkitGuess guess;
  for (const ToolkitScanner *scanner : toolkitScanners()) {
    if (!includesToolkit(*scanner, project, reached))
      continue;
    const std::vector<Toolkit> versions = forced && &scannerOf(*forced) == scanner
                                              ? std::vector{*forced}
                                              : scanner->likelyVersions(buildFiles);
    guess.toolkits.push_back(versions.front());
    if (versions.size() > 1)
      guess.fallback = versions[1];
    llvm::Expected<std::vector<std::string>> flags =
        scanner->installedFlags(versions.front(), buildFiles);
    if (!flags)
      return notInstalled(scanner->packageOf(versions.front()), flags.takeError());
    llvm::append_range(guess.flags, *flags);
  }
  if (std::optional<std::string> standard = laterStandard(buildFiles))
    guess.flags.push_back(*standard);
  return guess;
}

std::vector<std::string> guessIncludeFlags(ProjectFiles &project, const std::string &file) {
  std::vector<std::string> flags;
  std::set<std::pair<fs::path, bool>> added;
  for (const std::string &includer : project.reachedFrom(file))
    for (const IncludeLine &line : project.includeLines(includer)) {
      const std::vector<std::string> matches = project.endingIn(line.name, includer);
      if (matches.empty() || line.name.starts_with("."))
        continue;
      const fs::path folder =
          project.root() / llvm::StringRef(matches.front()).drop_back(line.name.size()).str();
      // Neither kind of folder lets the project's time.h or string.h hide the system's.
      if (added.emplace(folder, line.angled).second)
        flags.insert(flags.end(), {line.angled ? "-idirafter" : "-iquote", folder});
    }
  return flags;
}

} // namespace guimut
