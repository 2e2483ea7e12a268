// guimut runs CTest's commands itself, because ctest cannot run part of a program, nor two copies
// of a test in one build folder.

#include "Suite/Runners/CTestFolders.h"
#include "Suite/Runners/CTestListing.h"
#include "Suite/Runners/Runner.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

fs::path topOfCTestFiles(const Workspace &workspace) {
  return workspace.buildFolder().empty() ? workspace.sources() : workspace.buildFolder();
}

llvm::Expected<std::vector<Test>> askCTest(const BuiltProject &project, const fs::path &folder,
                                           const std::string &configuration) {
  std::vector<std::string> command = {"ctest", "--show-only=json-v1"};
  if (!configuration.empty())
    command.insert(command.end(), {"-C", configuration});
  llvm::Expected<Ending> listing = project.workspace.inspect(command, folder);
  if (!listing)
    return listing.takeError();
  if (!listing->succeeded())
    return makeError("ctest cannot list the tests:\n" +
                     maskSecrets(listing->output, project.workspace.recipe().secrets));
  const std::string &included = project.settings.includeTests;
  const std::string &excluded = project.settings.excludeTests;
  const llvm::Regex includes(included), excludes(excluded);
  llvm::Expected<std::vector<Test>> tests =
      parseCTestListing(listing->output, [&](const std::string &name) {
        return (included.empty() || includes.match(name)) &&
               (excluded.empty() || !excludes.match(name));
      });
  // ctest tells its tests the configuration.
  if (tests && !configuration.empty())
    for (Test &test : *tests)
      for (Step &step :
           llvm::concat<Step>(test.setup, llvm::MutableArrayRef(test.step), test.cleanup))
        step.environment.emplace("CMAKE_CONFIG_TYPE", configuration);
  return tests;
}

/// The user's own build command may have made any of several configurations.
llvm::Expected<std::vector<Test>> listCTestFolder(const BuiltProject &project,
                                                  const fs::path &folder) {
  const std::string &chosen = project.workspace.recipe().configuration;
  if (!chosen.empty())
    return askCTest(project, folder, chosen);
  auto countBuilt = [](const std::vector<Test> &tests) {
    return llvm::count_if(tests, [](const Test &test) { return test.status.isUsable(); });
  };
  std::vector<Test> best;
  for (const std::string &configuration : configurationsOf(folder, project.workspace.sources())) {
    llvm::Expected<std::vector<Test>> tests = askCTest(project, folder, configuration);
    if (!tests)
      return tests;
    if (best.empty() || countBuilt(*tests) > countBuilt(best))
      best = std::move(*tests);
  }
  return best;
}

} // namespace

llvm::Expected<std::vector<Test>> listCTestTests(const BuiltProject &project) {
  std::vector<Test> tests;
  for (const std::vector<fs::path> &folders :
       findCTestFolders(topOfCTestFiles(project.workspace))) {
    for (const fs::path &folder : folders) {
      llvm::Expected<std::vector<Test>> more = listCTestFolder(project, folder);
      if (!more)
        return more;
      llvm::append_range(tests, *more);
    }
    if (!tests.empty())
      break;
  }
  if (tests.empty() && !project.workspace.recipe().command.empty())
    return makeError(
        "the command of --build left no tests of CTest, Meson or qmake; name a command "
        "with --test, or have tests generated with --explore");
  if (tests.empty())
    return makeError("the project has no CTest tests; enable them as in "
                     "--cmake-options=-DBUILD_TESTS=ON, name a command with --test, or have tests "
                     "generated with --explore");
  makeNamesUnique(tests);
  if (const std::string &pattern = project.settings.includeTests; !pattern.empty()) {
    const llvm::Regex wanted(pattern);
    std::erase_if(tests, [&](const Test &test) { return !wanted.match(test.name); });
    if (tests.empty())
      return makeError("no CTest test matches --include-tests '" + pattern + "'");
  }
  return tests;
}

std::vector<Test> previewCTestTests(const BuiltProject &project,
                                    const std::set<fs::path> &programs) {
  if (discoversTests(project.workspace.buildFolder()) || !llvm::all_of(programs, [&](auto &path) {
        return isWithin(path, project.workspace.folder());
      }))
    return {};
  // CTest tells no command whose program is missing, so empty files stand in for a moment.
  std::vector<fs::path> standIns;
  bool complete = true;
  for (const fs::path &program : programs)
    if (std::error_code absent; !fs::exists(program, absent))
      complete &= !errorToBool(writeFile(standIns.emplace_back(program), ""));
  std::optional<std::vector<Test>> tests = expectedToOptional(listCTestTests(project));
  llvm::for_each(standIns, removeTree);
  return complete && tests ? std::move(*tests) : std::vector<Test>();
}

} // namespace guimut
