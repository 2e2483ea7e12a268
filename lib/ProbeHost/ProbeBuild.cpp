#include "ProbeHost/ProbeBuild.h"

#include "Platform/Process.h"
#include "ProbeHost/Recording.h"
#include "ProbeHost/ToolkitHost.h"
#include "Protocol/Probe.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace guimut {

#define GUIMUT_HOST(folder)                                                                        \
  namespace folder {                                                                               \
  const ToolkitHost &host();                                                                       \
  }
#include "AllHosts.def"

namespace {

std::vector<const ToolkitHost *> toolkitHosts() {
  return {
#define GUIMUT_HOST(folder) &folder::host(),
#include "AllHosts.def"
  };
}

/// A copy of a toolkit that guimut's own probe does not fit.
struct Misfit {
  Toolkit version;
  fs::path library;
  ProbeRecipe recipe;
};

/// What the dynamic linker makes of a file. Empty if it cannot say.
std::string askLinker(std::vector<std::string> arguments, Environment environment = {}) {
  arguments.insert(arguments.begin(), "ldd");
  environment.insert({{"LC_ALL", "C"}, {"LD_PRELOAD", std::nullopt}});
  const std::optional<Ending> ending = expectedToStdOptional(
      runProcess({.arguments = std::move(arguments), .environment = std::move(environment)}));
  return ending ? ending->output : "";
}

/// From lines such as "libc.so.6 => /lib/libc.so.6 (0x7f00)".
std::set<fs::path> librariesIn(llvm::StringRef listing) {
  std::set<fs::path> libraries;
  for (const llvm::StringRef line : llvm::split(listing, '\n'))
    if (const llvm::StringRef place = line.split(" => ").second; place.contains(" (0x"))
      libraries.insert(realPath(place.rsplit(" (0x").first.str()));
  return libraries;
}

llvm::Expected<std::vector<std::string>> findProbeCompiler() {
  for (const char *name : {GUIMUT_COMPILER, "c++"})
    if (const llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
        path && llvm::sys::fs::can_execute(*path))
      return std::vector{*path};
  if (std::vector<std::string> words = shellWords(getenv("CXX")); !words.empty())
    return words;
  return makeError("no C++ compiler is installed as c++, or named by CXX");
}

llvm::Error compile(const fs::path &output, const fs::path &source,
                    llvm::ArrayRef<std::string> flags) {
  llvm::Expected<std::vector<std::string>> command = findProbeCompiler();
  if (!command)
    return command.takeError();
  command->insert(command->end(), {"-std=c++20", "-w", "-fPIC", "-o", output, source});
  llvm::append_range(*command, flags);
  llvm::Expected<Ending> ending = runProcess({.arguments = *command, .outputLimit = 4 << 10});
  if (!ending || ending->succeeded())
    return ending.takeError();
  return makeError(command->front() + " " + ending->describe() + ":\n" +
                   llvm::StringRef(ending->output).rtrim());
}

/// The sources become one file, so that the toolkit's headers are read once.
llvm::Error compileLibrary(const fs::path &output, llvm::ArrayRef<fs::path> sources,
                           llvm::ArrayRef<std::string> flags, llvm::ArrayRef<std::string> linked) {
  std::string text;
  for (const fs::path &source : sources)
    text += "#include \"" + source.lexically_relative(shareFolder() / "lib").string() + "\"\n";
  const fs::path whole = fs::path(output).replace_extension(".cpp");
  if (llvm::Error failure = writeFile(whole, text))
    return failure;
  std::vector<std::string> all = {"-O1",
                                  "-shared",
                                  "-fvisibility=hidden",
                                  "-fvisibility-inlines-hidden",
                                  "-I",
                                  shareFolder() / "lib"};
  llvm::append_range(all, llvm::concat<const std::string>(flags, linked));
  return compile(output, whole, all);
}

fs::path probeSources(const char *folder) {
  return shareFolder() / "lib/Toolkits" / folder / "Probe";
}

std::vector<fs::path> sourceFoldersOf(const Misfit &misfit) {
  std::vector<fs::path> folders = {probeSources(toolkitFolder(misfit.version))};
  if (misfit.recipe.extends)
    folders.insert(folders.begin(), probeSources(misfit.recipe.extends));
  return folders;
}

fs::path coreArchive() { return libraryFolder() / GUIMUT_PROBE_CORE; }

/// As lib/Probe/CMakeLists.txt builds guimut's own.
llvm::Error buildProbe(const Misfit &misfit, const fs::path &folder) {
  std::vector<fs::path> ofProbe, ofLoader = {shareFolder() / "lib/Probe/Loader/Loader.cpp"};
  for (const fs::path &sources : sourceFoldersOf(misfit))
    for (const fs::path &source : filesIn(sources, ".cpp"))
      (source.filename().native().starts_with("Loader") ? ofLoader : ofProbe).push_back(source);
  const ProbeRecipe &recipe = misfit.recipe;
  std::vector<std::string> linked = {coreArchive(), "-l:" GUIMUT_PNG_LIBRARY, "-Wl,--no-undefined"};
  llvm::append_range(linked, recipe.libraries);
  if (llvm::Error failure =
          compileLibrary(folder / probeFileName(misfit.version), ofProbe, recipe.flags, linked))
    return failure;
  if (!recipe.renamesSymbols)
    return llvm::Error::success();
  return compileLibrary(folder / probe::loaderName, ofLoader, recipe.flags,
                        {"-fno-exceptions", "-fno-threadsafe-statics", "-funwind-tables",
                         "-Wl,--as-needed,-Bsymbolic-functions"});
}

llvm::Error cannotBuildFor(const fs::path &library, llvm::Error cause) {
  return makeError("guimut's probe does not fit " + library.string() +
                   ", and one cannot be built for it: " + toString(std::move(cause)));
}

llvm::Expected<std::vector<Misfit>> findMisfits(const std::set<fs::path> &libraries) {
  std::vector<Misfit> misfits;
  for (const fs::path &library : libraries)
    for (const ToolkitHost *host : toolkitHosts()) {
      const std::optional<Toolkit> version = host->versionOfLibrary(library);
      if (!version || fits(libraryFolder() / probeFileName(*version), library))
        continue;
      llvm::Expected<ProbeRecipe> recipe = host->probeRecipe(library);
      if (!recipe)
        return cannotBuildFor(library, recipe.takeError());
      misfits.push_back({*version, library, std::move(*recipe)});
    }
  return misfits;
}

/// Stands for all that goes into their probes.
std::string nameForProbes(llvm::ArrayRef<Misfit> misfits) {
  std::string text = coreArchive().string() + digestOfPath(coreArchive()) +
                     digestOfTree(shareFolder() / "lib/Probe");
  for (const Misfit &misfit : misfits) {
    text += misfit.library.string() + digestOfPath(misfit.library) +
            llvm::join(misfit.recipe.flags, "\n");
    for (const fs::path &sources : sourceFoldersOf(misfit))
      text += digestOfTree(sources);
  }
  return digest(text);
}

llvm::Expected<fs::path> probesForLibraries(const std::set<fs::path> &libraries,
                                            const fs::path &cache, Observer &observer) {
  llvm::Expected<std::vector<Misfit>> misfits = findMisfits(libraries);
  if (!misfits)
    return misfits.takeError();
  if (misfits->empty())
    return fs::path();
  const fs::path folder = cache / nameForProbes(*misfits);
  std::error_code problem;
  if (fs::exists(folder, problem))
    return folder;

  // The folder appears whole or not at all, also to another guimut that wants the same.
  llvm::SmallString<128> name;
  llvm::sys::fs::createUniquePath(folder.string() + "-%%%%%%%%", name, /*MakeAbsolute=*/false);
  const fs::path unfinished = name.c_str();
  const auto tidy = llvm::make_scope_exit([&] { removeTree(unfinished); });
  for (const Misfit &misfit : *misfits) {
    observer.stage("Building a probe for " + misfit.library.string() + " in " + folder.string());
    if (llvm::Error failure = buildProbe(misfit, unfinished))
      return cannotBuildFor(misfit.library, std::move(failure));
  }
  // These fill in what was not built.
  for (const fs::path &library : filesIn(libraryFolder(), probe::librarySuffix))
    fs::create_symlink(library, unfinished / library.filename(), problem);
  fs::rename(unfinished, folder, problem);
  if (std::error_code absent; !fs::exists(folder, absent))
    return makeError("cannot make " + folder.string() + ": " + problem.message());
  return folder;
}

} // namespace

bool fits(const fs::path &own, const fs::path &library) {
  const std::string listing = askLinker({"-r", own}, {{"LD_LIBRARY_PATH", library.parent_path()}});
  return librariesIn(listing).contains(library) &&
         llvm::none_of(llvm::split(listing, '\n'), [&](llvm::StringRef line) {
           return line.contains(own.native()) &&
                  (line.contains("undefined symbol") || line.contains("not found"));
         });
}

fs::path userCacheFolder() {
  llvm::SmallString<128> cache;
  if (!llvm::sys::path::cache_directory(cache))
    llvm::sys::path::system_temp_directory(/*ErasedOnReboot=*/false, cache);
  return fs::absolute(cache.c_str()) / "guimut";
}

llvm::Error compileProgram(const fs::path &output, const fs::path &source,
                           llvm::ArrayRef<std::string> flags) {
  std::error_code problem;
  fs::create_directories(output.parent_path(), problem);
  llvm::SmallString<128> unfinished;
  llvm::sys::fs::createUniquePath(output.string() + "-%%%%%%%%", unfinished,
                                  /*MakeAbsolute=*/false);
  if (llvm::Error failure = compile(unfinished.c_str(), source, flags))
    return failure;
  fs::rename(unfinished.c_str(), output, problem);
  return llvm::errorCodeToError(problem);
}

bool canBuildProbe(Toolkit version) {
  std::error_code absent;
  return fs::exists(probeSources(toolkitFolder(version)), absent);
}

llvm::Expected<fs::path> probesForHeaders(const std::set<std::string> &headers,
                                          const fs::path &cache, Observer &observer) {
  std::set<fs::path> libraries;
  for (const std::string &header : headers)
    for (const ToolkitHost *host : toolkitHosts())
      if (const std::optional<fs::path> library = host->libraryOfHeader(header))
        libraries.insert(*library);
  return probesForLibraries(libraries, cache, observer);
}

llvm::Expected<fs::path> probesForCommand(llvm::ArrayRef<std::string> words, Observer &observer) {
  if (!llvm::StringRef(getenv(probe::folderVariable)).empty())
    return fs::path();
  std::vector<std::string> programs;
  for (const std::string &word : words) {
    const llvm::ErrorOr<std::string> path =
        &word == words.begin() && !word.empty() ? llvm::sys::findProgramByName(word) : word;
    if (path && llvm::sys::fs::can_execute(*path))
      programs.push_back(fs::absolute(*path));
  }
  return probesForLibraries(librariesIn(programs.empty() ? "" : askLinker(programs)),
                            userCacheFolder() / "probes", observer);
}

} // namespace guimut
