// The workspace's build. Its files are in Workspace.cpp.
#include "Platform/Disk.h"
#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"
#include "Protocol/Runtime.h"
#include "Support/Error.h"
#include "Support/Text.h"
#include "Workspace/BuildFailure.h"
#include "Workspace/BuildProgress.h"
#include "Workspace/Workspace.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

/// Leaves what a first build would start from, and what the build keeps up to date by itself.
void Workspace::removeProducts(const fs::path &folder) {
  const BuildSystem *system = buildSystemOf(how);
  for (const fs::directory_entry &entry : fs::directory_iterator(folder)) {
    const std::string file = entry.path().lexically_relative(sources());
    if (entry.path().filename() == ".git" || file == runtimeFolderName ||
        (system && system->keepsUpToDate(entry)))
      continue;
    if (!entry.is_symlink() && entry.is_directory())
      removeProducts(entry);
    std::error_code notEmpty;
    if (!manifest.copied.contains(validUtf8(file)))
      fs::remove(entry, notEmpty);
  }
}

static bool isOfGit(const std::string &path) { return path.find("/.git/") != std::string::npos; }

std::string Workspace::digestGitInputs() const {
  return InputDigester().ofFiles(manifest.inputs, isOfGit);
}

std::string Workspace::digestInputs() const {
  InputDigester digester;
  const Inputs &inputs = manifest.inputs;
  return digester.ofVariables(
             inputs, InputDigester::variablesNamedIn(how.command + llvm::join(how.options, " "))) +
         digester.ofFiles(inputs, std::not_fn(isOfGit));
}

void Workspace::noteInputs(const Uses &uses) {
  const std::string copy = sources() / "", build = how.command.empty() ? buildFolder() / "" : "";
  const Inputs before = manifest.inputs;
  // Build systems look for libraries beside each of its folders too.
  manifest.inputs.variables.insert("PATH");
  manifest.inputs.add(uses, [&](const std::string &path) {
    if (isSystemPath(path) || layout.isTemporary(path) || isWithin(path, compilerCache()))
      return false;
    if (!path.starts_with(copy))
      return !isWithin(path, layout.output) && !isWithin(layout.output, path);
    if (isSource(path))
      return false;
    const std::string file = path.substr(copy.size());
    if (manifest.copied.contains(file) || file.starts_with(".git/"))
      return true;
    if (!build.empty() && build != copy && (path + "/").starts_with(build))
      return false;
    // Make lists each folder of sources, and what else exists here was built.
    std::error_code absent;
    if (!fs::is_directory(path, absent))
      return !fs::exists(path, absent);
    return llvm::none_of(fs::directory_iterator(path, absent),
                         [](const fs::path &entry) { return isSource(entry); });
  });
  if (manifest.inputDigest.empty() || manifest.inputs != before ||
      !saved.matches(Snapshot::Scope::Tests))
    manifest.inputDigest = digestInputs();
  manifest.gitDigest = digestGitInputs();
  // Until configuring has succeeded, that is all that runs.
  const bool isConfiguring = manifest.configured.empty() && buildSystemOf(how) == &cmakeSystem();
  manifest.buildReadsGit =
      manifest.buildReadsGit == true || (!isConfiguring && llvm::any_of(uses.read, isOfGit));
}

llvm::Expected<Ending> Workspace::runConfined(std::vector<std::string> arguments,
                                              const fs::path &folder, const Environment &display,
                                              Uses &uses, Work *work) const {
  for (std::string &argument : arguments)
    argument = replaced(argument, workspaceToken, sources().native());
  llvm::Expected<TemporaryFolder> own = TemporaryFolder::make(layout.temporaryPrefix());
  if (!own)
    return own.takeError();
  Environment environment;
  if (llvm::Error failure = makePrivateHome(own->path()).moveInto(environment))
    return failure;
  environment.insert(display.begin(), display.end());
  // Failures are read to find their sites, so they must be whole, in English and without colour.
  environment.insert({{"PWD", folder},
                      {"LANGUAGE", "en"},
                      {"GCC_COLORS", ""},
                      {"CLICOLOR_FORCE", {}},
                      {"NINJA_STATUS", {}},
                      {runtime::mutantVariable, {}},
                      {"CMAKE_BUILD_PARALLEL_LEVEL", std::to_string(jobs)}});
  for (const auto &[name, value] : how.environment)
    environment.emplace(name, replaced(value, workspaceToken, sources().native()));
  SandboxOptions options = confine(environment, /*forBuild=*/true);
  options.notesUses = true;
  // Toolchains and packages are found in the user's home, but what is written there goes elsewhere.
  if (const fs::path home = llvm::StringRef(getenv("HOME")).str();
      home.is_absolute() && home.has_relative_path() && fs::is_directory(home)) {
    environment.erase("HOME");
    options.rules.push_back({relay::Action::Overlay, (home / "").parent_path(), top / ".home"});
  }
  for (const std::string &tool : how.toolFolders)
    options.rules.push_back({relay::Action::Overlay, tool, (top / ".tools") += tool});
  std::string named =
      llvm::join(arguments, "\n") + "\n" + llvm::join(variablesWith(environment), "\n");
  for (const auto &[file, bytes] : manifest.copied)
    if (isBuildFile(file))
      named += "\n" + readFileOrEmpty(sources() / file);
  for (const fs::path &path : temporaryPathsIn(named))
    if (const fs::path entry = temporaryEntryOf(path);
        !llvm::is_contained(options.visible, entry) && !layout.isTemporary(entry.native())) {
      options.visible.push_back(entry);
      options.rules.push_back(
          {relay::Action::Overlay, entry, (top / ".temporary") += entry.native()});
    }

  auto sandbox = Sandbox::start(own->path(), std::move(options), environment);
  if (!sandbox)
    return sandbox.takeError();
  llvm::Expected<Ending> ending = runProcess({.arguments = std::move(arguments),
                                              .folder = folder,
                                              .environment = std::move(environment),
                                              .sandbox = sandbox->get(),
                                              .outputLimit = 256 << 20,
                                              .onLine = [work](llvm::StringRef line) {
                                                if (work)
                                                  followBuild(line, *work);
                                                return false;
                                              }});
  uses = (*sandbox)->uses();
  return ending;
}

llvm::Expected<Ending> Workspace::inspect(std::vector<std::string> arguments,
                                          const fs::path &folder) const {
  return withDisplay([&](const Environment &display) {
    Uses ignored;
    return runConfined(std::move(arguments), folder, display, ignored);
  });
}

llvm::Expected<Ending> Workspace::withDisplay(
    llvm::function_ref<llvm::Expected<Ending>(const Environment &)> action) const {
  llvm::Expected<TemporaryFolder> own = TemporaryFolder::make(layout.temporaryPrefix());
  if (!own)
    return own.takeError();
  llvm::Expected<std::unique_ptr<Display>> display = Display::start(own->path());
  if (!display)
    return display.takeError();
  return action((*display)->environment());
}

llvm::Expected<Ending> Workspace::runTool(const char *doing, std::vector<std::string> arguments,
                                          const Environment &display) {
  std::optional<Work> work;
  if (observer)
    work.emplace(*observer, doing, "steps");
  Uses uses;
  llvm::Expected<Ending> ending =
      runConfined(std::move(arguments), sources(), display, uses, work ? &*work : nullptr);
  // What was written to a full disk gets no snapshot, and is so undone by the next run.
  if (llvm::Error full =
          checkSpace(sources(), ending && !ending->succeeded() ? ending->output : "")) {
    consumeError(ending.takeError());
    return full;
  }
  // A compiler cache may know a header by its times alone.
  for (const std::string &path : uses.looked)
    if (isSource(path))
      uses.read.insert(path);
  followSearchPath(uses);
  noteInputs(uses);
  if (llvm::Error failure = commit()) {
    consumeError(ending.takeError());
    return failure;
  }
  return ending;
}

BuildPlace Workspace::placeFor(const char *doing, const Environment &display) {
  return {how,
          realPath(sources() / how.sourceFolder),
          buildFolder(),
          jobs,
          [this, doing, display](std::vector<std::string> arguments) {
            return runTool(doing, std::move(arguments), display);
          },
          observer};
}

llvm::Error Workspace::configure() {
  const BuildSystem *system = buildSystemOf(how);
  if (!system)
    return llvm::Error::success();
  // Later configurations pick up new files, which a glob or a compile database must know of.
  std::string names;
  for (const auto &[file, bytes] : manifest.copied)
    names += file + (isBuildFile(file) ? bytes : "");
  const std::string configured = digest(names);
  if (manifest.configured == configured)
    return llvm::Error::success();
  manifest.configured.clear();
  for (const auto &[from, to] : how.seeds) {
    const fs::path seed = replaced(to, workspaceToken, sources().native());
    fs::create_directories(seed.parent_path());
    std::error_code gone;
    fs::copy_file(from, seed, fs::copy_options::skip_existing, gone);
  }
  if (const fs::path build = how.buildFolder; *build.begin() == besideFolder) {
    const fs::path beside = sources() / besideFolder, name = *std::next(build.begin());
    std::error_code isThere;
    fs::create_directories(sources() / build);
    fs::create_symlink("..", beside / sources().filename(), isThere);
    fs::create_symlink(sources().filename() / besideFolder / name, sources().parent_path() / name,
                       isThere);
  }
  llvm::Expected<Ending> ending = system->configure(placeFor("Configuring"));
  if (!ending)
    return ending.takeError();
  if (!ending->succeeded())
    return makeError(llvm::Twine(system->name()) + " cannot configure the copy of the project in " +
                     sources().string() + ":\n" +
                     summariseBuildFailure(maskSecrets(ending->output, how.secrets), sources()) +
                     (how.advice.empty() ? "" : "\n" + how.advice));
  manifest.configured = configured;
  isRegenerated = true;
  return commit();
}

llvm::Expected<std::optional<BuildGraph>> Workspace::graph() {
  if (!how.usesNinja())
    return std::nullopt;
  if (llvm::Error failure = configure())
    return failure;
  // Configuring may have read any file that has changed since.
  if (!isRegenerated) {
    llvm::Expected<Ending> ending =
        buildSystemOf(how)->build(placeFor("Configuring"), {"build.ninja"});
    if (!ending)
      return ending.takeError();
    isRegenerated = ending->succeeded();
  }
  return isRegenerated ? BuildGraph::read(buildFolder()) : std::nullopt;
}

llvm::Expected<Ending> Workspace::build(llvm::ArrayRef<std::string> targets) {
  if (llvm::Error failure = configure())
    return failure;
  return withDisplay([&](const Environment &display) {
    const BuildSystem *system = buildSystemOf(how);
    return system ? system->build(placeFor("Building", display),
                                  targets.empty() ? llvm::ArrayRef(how.targets) : targets)
                  : runTool("Building", shellCommand(how.command), display);
  });
}

} // namespace guimut
