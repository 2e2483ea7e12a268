#pragma once

#include "Config/Settings.h"
#include "Model/Observer.h"
#include "Suite/Test.h"
#include "Workspace/Workspace.h"

namespace guimut {

/// A workspace that has been built, in which the programs behave as the original.
struct BuiltProject {
  const Settings &settings;
  const Workspace &workspace;
  /// Where a runner may keep files of its own.
  const OutputLayout &layout;
  const FileDigests &files;
  Observer &observer;
};

/// Lists a suite's tests in their order, with absolute paths. The campaign gives each run a
/// display, a home and the probe, and splits test programs into their cases.
using TestRunner = llvm::Expected<std::vector<Test>> (*)(const BuiltProject &);

/// Asks the build system's own runner, which is one of the next three.
llvm::Expected<std::vector<Test>> listProjectTests(const BuiltProject &project);
llvm::Expected<std::vector<Test>> listCTestTests(const BuiltProject &project);
llvm::Expected<std::vector<Test>> listMesonTests(const BuiltProject &project,
                                                 const fs::path &build);
llvm::Expected<std::vector<Test>> listMakeCheckTests(const BuiltProject &project,
                                                     const fs::path &build);
llvm::Expected<std::vector<Test>> listCommandTest(const BuiltProject &project);
llvm::Expected<std::vector<Test>> listReplayedTests(const BuiltProject &project);

/// The CTest tests of a workspace that is only configured, and whose build is to make `programs`.
/// None if it takes the build to know them.
std::vector<Test> previewCTestTests(const BuiltProject &project,
                                    const std::set<fs::path> &programs);

/// Fails if the settings name no one source of tests.
llvm::Expected<TestRunner> chooseRunner(const Settings &settings);

/// Asks the runner that the settings choose.
llvm::Expected<std::vector<Test>> listTests(const BuiltProject &project);

/// Reads Meson's intro-tests.json. `rehearsal` is what `env -0` prints, a zero byte, and the log of
/// a `meson test` that ran `true` in place of each test. After that comes `meson test --list`.
llvm::Expected<std::vector<Test>> parseMesonTests(llvm::StringRef listing,
                                                  llvm::StringRef rehearsal, const fs::path &build,
                                                  const std::string &meson);

/// What `make check` would run in a build of qmake's, with qmake's wrapper script still in place.
std::vector<Test> readMakeCheckTests(const fs::path &build);

/// What a runner gives a test beyond the variables that it got itself, as `env -0` prints those.
Environment changesFrom(llvm::StringRef inherited, Environment given);

/// Folders of one project may use the same name.
void makeNamesUnique(std::vector<Test> &tests);

} // namespace guimut
