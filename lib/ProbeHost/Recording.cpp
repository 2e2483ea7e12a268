#include "ProbeHost/Recording.h"

#include "Protocol/Probe.h"
#include "Support/Error.h"
#include "Support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>
#include <fstream>
#include <random>
#include <set>

namespace guimut {

using Variables = std::map<std::string, std::string>;

static std::string inherited(const char *name) { return llvm::StringRef(getenv(name)).str(); }

/// Adds to a colon-separated list that the user may have set too.
static void extend(Variables &variables, const char *name, const std::string &entry) {
  variables[name] = inherited(name).empty() ? entry : inherited(name) + ":" + entry;
}

/// Starts the file names of one run. They sort by test and then by time.
static std::string newRunName(llvm::StringRef test) {
  std::string name = test.take_front(60).str();
  std::ranges::replace_if(name, [](char letter) { return !llvm::isAlnum(letter); }, '_');
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return llvm::formatv("{0}-{1:x-}{2:x-8}", name, now / std::chrono::milliseconds(1),
                       std::random_device()());
}

static std::string encodeAliases(std::vector<std::pair<std::string, std::string>> aliases) {
  // A home folder may lie inside a workspace, so the longer path must be tried first.
  llvm::sort(aliases, [](auto &a, auto &b) { return a.first.size() > b.first.size(); });
  std::string text;
  for (const auto &[path, alias] : aliases)
    if (!path.empty())
      text.append(path).append(1, probe::aliasTerminator).append(alias) += probe::aliasTerminator;
  return text;
}

static llvm::Error makeRecordingFolder(const fs::path &folder) {
  std::error_code problem;
  fs::create_directories(folder, problem);
  return problem ? makeError("cannot make " + folder.string() + ": " + problem.message())
                 : llvm::Error::success();
}

fs::path probeFolder(const fs::path &built) {
  if (std::error_code absent; fs::exists(built, absent))
    return realPath(built);
  const std::string named = inherited(probe::folderVariable);
  return named.empty() ? libraryFolder() : fs::absolute(named);
}

std::string probeFileName(Toolkit toolkit) {
  return std::string(probe::libraryPrefix) + toolkitName(toolkit) + probe::librarySuffix;
}

llvm::Expected<Variables> loaderEnvironment(const fs::path &probes) {
  const fs::path loader = probeFolder(probes) / probe::loaderName;
  if (!fs::exists(loader))
    return makeError("the probe is missing: " + loader.string());
  if (llvm::StringRef(loader.native()).contains(':'))
    return makeError("the probe cannot be loaded from a path with a colon: " + loader.string());
  Variables variables{{probe::folderVariable, loader.parent_path()}};
  // LD_PRELOAD splits at spaces, which the search path does not.
  const bool hasSpace = llvm::StringRef(loader.native()).contains(' ');
  if (hasSpace)
    extend(variables, "LD_LIBRARY_PATH", loader.parent_path());
  extend(variables, "LD_PRELOAD", hasSpace ? loader.filename() : loader);
  // GCC's ASan refuses to start behind a preloaded library, even one that leaves malloc alone.
  extend(variables, "ASAN_OPTIONS", "verify_asan_link_order=0");
  return variables;
}

llvm::Expected<Variables> probeEnvironment(const Recording &recording) {
  llvm::Expected<Variables> loaded = loaderEnvironment(recording.probes);
  if (!loaded)
    return loaded;
  if (llvm::Error error = makeRecordingFolder(recording.traceFolder))
    return error;
  if (recording.pictureFolder)
    if (llvm::Error error = makeRecordingFolder(*recording.pictureFolder))
      return error;

  Variables variables{
      {probe::traceStemVariable, fs::absolute(recording.traceFolder) / newRunName(recording.test)},
      {probe::testVariable, recording.test},
      {probe::aliasesVariable, encodeAliases(recording.pathAliases)},
      {probe::picturesVariable,
       recording.pictureFolder ? fs::absolute(*recording.pictureFolder) : ""}};
  if (!recording.knownPictures.empty())
    variables[probe::knownPicturesVariable] = recording.knownPictures;
  if (!recording.passwordFile.empty())
    variables[probe::secretsVariable] = recording.passwordFile;
  variables.merge(*loaded);
  return variables;
}

bool isBeingRecorded() { return !inherited(probe::traceStemVariable).empty(); }

std::vector<std::string> foldersOfRecording() {
  std::vector<std::string> folders = {fs::path(inherited(probe::traceStemVariable)).parent_path(),
                                      inherited(probe::picturesVariable)};
  std::erase(folders, "");
  return folders;
}

llvm::Expected<Variables> nestedProbeEnvironment(const Recording &recording) {
  const fs::path stem = inherited(probe::traceStemVariable);
  if (stem.empty())
    return probeEnvironment(recording);
  Variables variables{{probe::traceStemVariable, stem},
                      {probe::aliasesVariable,
                       encodeAliases(recording.pathAliases) + inherited(probe::aliasesVariable)}};
  if (!recording.test.empty()) {
    variables[probe::testVariable] = inherited(probe::testVariable) + "/" + recording.test;
    variables[probe::traceStemVariable] = stem.parent_path() / newRunName(recording.test);
  }
  return variables;
}

std::vector<std::string> readPasswords(const fs::path &file) {
  std::vector<std::string> passwords;
  std::ifstream listed(file);
  for (std::string password; std::getline(listed, password, '\0');)
    passwords.push_back(password);
  return passwords;
}

std::vector<std::string> unmistakable(const std::vector<std::string> &passwords) {
  std::vector<std::string> kept;
  llvm::copy_if(passwords, std::back_inserter(kept), [&](const std::string &password) {
    return probe::isUnmistakable(password) && llvm::none_of(passwords, [&](llvm::StringRef other) {
             return other.size() > password.size() && other.starts_with(password);
           });
  });
  return kept;
}

bool hasDisplay() { return !inherited("DISPLAY").empty() || !inherited("WAYLAND_DISPLAY").empty(); }

llvm::Error checkProbe(Toolkit toolkit, const fs::path &probes) {
  const std::string name = toolkitName(toolkit);
  if (fs::exists(probeFolder(probes) / probeFileName(toolkit)))
    return llvm::Error::success();
  return makeError("guimut was built without its " + name +
                   " probe; install that toolkit's development package and build guimut again");
}

std::vector<std::string> probeProblems(const fs::path &traceFolder) {
  std::set<std::string> problems;
  std::error_code absent;
  for (const fs::path &path : fs::directory_iterator(traceFolder, absent)) {
    if (path.extension() != probe::problemsExtension)
      continue;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);)
      problems.insert(line);
    fs::remove(path, absent);
  }
  return {problems.begin(), problems.end()};
}

} // namespace guimut
