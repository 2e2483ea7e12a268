#include "Scan/GuessedFlags.h"

#include "Scan/Toolkits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

/// The build files in the folders that hold the sources, or above them, without their comments.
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
    const std::string bytes = expectedToStdOptional(readFile(project.root() / file)).value_or("");
    for (const llvm::StringRef line : llvm::split(bytes, '\n'))
      text += line.split('#').first.rtrim().str() + "\n";
  }
  return text;
}

/// The C++ standard, where the build files ask for one later than the compilers' default.
std::optional<std::string> laterStandard(llvm::StringRef buildFiles) {
  const llvm::Regex request(R"((CXX_STANDARD +|cxx_std_|c\+\+)2[0-9ab])");
  return request.match(buildFiles) ? std::optional("-std=gnu++2b") : std::nullopt;
}

bool isQtHeader(llvm::StringRef name) {
  return name.size() > 2 &&
         ((name[0] == 'Q' && (llvm::isUpper(name[1]) || name[1] == 't')) ||
          (name[0] == 'q' && name.ends_with(".h")) || !formOfHeader(name).empty());
}

} // namespace

llvm::Expected<ToolkitGuess> guessToolkits(ProjectFiles &project,
                                           const std::set<std::string> &sources,
                                           std::optional<Toolkit> qt) {
  bool usesQt = false;
  bool usesWx = false;
  for (const std::string &source : sources)
    for (const std::string &file : project.reachedFrom(source))
      for (const IncludeLine &line : project.includeLines(file)) {
        usesQt |= isQtHeader(line.name) && project.endingIn(line.name, file).empty();
        usesWx |= line.name.starts_with("wx/");
      }

  const std::string buildFiles = buildFileText(project, sources);
  ToolkitGuess guess;
  if (usesQt && !qt) {
    auto installed = [](Toolkit toolkit) {
      return expectedToOptional(installedFlags(toolkit, "")).has_value();
    };
    const bool names5 = llvm::StringRef(buildFiles).contains_insensitive("qt5");
    const bool names6 = llvm::StringRef(buildFiles).contains_insensitive("qt6");
    const bool has5 = installed(Toolkit::Qt5);
    const bool has6 = installed(Toolkit::Qt6);
    // A build that takes either looks for Qt 6 first.
    const bool wants6 = names5 == names6 ? has6 && (names6 || !has5) : names6;
    qt = wants6 ? Toolkit::Qt6 : Toolkit::Qt5;
    guess.eitherQt = names5 == names6 && has5 && has6;
  }
  if (usesQt)
    guess.toolkits.push_back(*qt);
  if (usesWx)
    guess.toolkits.push_back(Toolkit::Wx);

  for (const Toolkit toolkit : guess.toolkits) {
    llvm::Expected<std::vector<std::string>> flags = installedFlags(toolkit, buildFiles);
    if (!flags)
      return flags.takeError();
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
