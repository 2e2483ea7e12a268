#include "Project/Project.h"

#include "Registry.h"
#include "Support/Error.h"
#include "Workspace/BuildSystems/BuildSystem.h"
#include "Workspace/UserBuild.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Threading.h"

namespace guimut {
namespace {

/// Links are resolved, but for one that leads from the current folder to somewhere else: that is
/// still a part of the project there.
fs::path projectPath(const fs::path &given, const fs::path &base) {
  const fs::path real = realPath(base / given);
  const fs::path spelled = (base / given / "").lexically_normal().parent_path();
  return !isWithin(real, base) && isWithin(spelled, base) ? spelled : real;
}

std::optional<fs::path> settingsFolderAbove(fs::path folder) {
  for (std::error_code absent; !fs::exists(folder / settingsFileName, absent);
       folder = folder.parent_path())
    if (folder == folder.parent_path())
      return std::nullopt;
  return folder;
}

fs::path findRoot(const std::vector<fs::path> &paths, const fs::path &current) {
  if (paths.empty())
    return settingsFolderAbove(current).value_or(current);
  fs::path common = fs::is_directory(paths.front()) ? paths.front() : paths.front().parent_path();
  while (!llvm::all_of(paths, [&](const fs::path &path) { return isWithin(path, common); }))
    common = common.parent_path();
  return settingsFolderAbove(common).value_or(isWithin(common, current) ? current : common);
}

llvm::Error settleBuild(Project &project) {
  Settings &settings = project.settings;
  if (settings.buildFolder) {
    const fs::path given = project.root / *settings.buildFolder;
    if (!fs::exists(given))
      return makeError("no such build folder: " + given.string());
    if (!fs::is_directory(given))
      project.database = given;
    project.buildFolder = realPath(project.database ? given.parent_path() : given);
  } else if (settings.flags.empty()) {
    const fs::path inRoot = project.root / compileDatabaseName;
    if (fs::exists(inRoot))
      project.database = realPath(inRoot);
    project.buildFolder = fs::is_symlink(inRoot) && project.database
                              ? project.database->parent_path()
                              : findUserBuild(project.root);
  }
  if (!project.buildFolder)
    return llvm::Error::success();
  if (!project.database && fs::exists(*project.buildFolder / compileDatabaseName))
    project.database = *project.buildFolder / compileDatabaseName;
  const std::optional<ConfiguredBuild> build = examineBuild(*project.buildFolder);
  project.isCrossBuild = build && build->isCross;
  if (build && !project.database && build->system->compileDatabase(build->folder))
    project.database = build->record;
  return llvm::Error::success();
}

llvm::Expected<Settings> settingsIn(const fs::path &root) {
  if (fs::exists(root / settingsFileName))
    return readSettings(root / settingsFileName);
  for (const char *misnamed : {"guimut.yml", ".guimut.yaml", ".guimut.yml"})
    if (fs::exists(root / misnamed))
      return makeError("rename " + (root / misnamed).string() + " to " + settingsFileName);
  return Settings();
}

fs::path outputFolderOf(const fs::path &root, const Settings &settings) {
  const fs::path base = fs::exists(root / settingsFileName) ? root : fs::current_path();
  return realPath(base / settings.output.value_or("guimut.out"));
}

} // namespace

llvm::Expected<Project> openProject(const ScanOptions &options,
                                    const std::vector<std::string> &flags) {
  const fs::path current = fs::current_path();
  std::vector<fs::path> paths;
  for (const std::string &given : options.paths) {
    if (!fs::exists(given))
      return makeError("no such file or folder: " + given);
    paths.push_back(projectPath(given, current));
  }

  Project project;
  project.root = findRoot(paths, current);
  Settings &settings = project.settings;
  if (llvm::Error failure = settingsIn(project.root).moveInto(settings))
    return failure;
  if (paths.empty())
    for (const std::string &given : settings.paths) {
      paths.push_back(projectPath(given, project.root));
      if (!fs::exists(paths.back()) || !isWithin(paths.back(), project.root))
        return makeError(llvm::Twine(settingsFileName) + ": the project has no file or folder " +
                         given);
    }
  settings.paths.clear();
  for (const fs::path &path : paths)
    settings.paths.push_back(path.lexically_relative(project.root));
  if (settings.paths.empty())
    settings.paths = {"."};

  if (!options.operators.empty())
    settings.operators = options.operators;
  for (const std::vector<std::string> *names :
       {&settings.operators, &settings.detect, &settings.tolerate})
    if (llvm::Error failure = findOperators(*names).takeError())
      return failure;
  if (!flags.empty())
    settings.flags = flags;
  if (options.buildFolder)
    settings.buildFolder = current / *options.buildFolder;
  if (options.jobs)
    settings.jobs = options.jobs;
  if (settings.jobs == 0U)
    return makeError("-j takes a number from 1");
  project.jobs = settings.jobs.value_or(llvm::hardware_concurrency().compute_thread_count());
  project.output =
      options.output ? realPath(*options.output) : outputFolderOf(project.root, settings);
  if (llvm::Error failure = settleBuild(project))
    return failure;
  return project;
}

fs::path currentRoot() { return findRoot({}, fs::current_path()); }

llvm::Expected<Settings> currentSettings() { return settingsIn(currentRoot()); }

llvm::Expected<fs::path> defaultOutputFolder() {
  const fs::path root = currentRoot();
  llvm::Expected<Settings> settings = settingsIn(root);
  if (!settings)
    return settings.takeError();
  return outputFolderOf(root, *settings);
}

} // namespace guimut
