#pragma once

#include "Campaign/Building/Workspace.h"
#include "Campaign/Observer.h"
#include "Campaign/Test.h"
#include "Config/Settings.h"

namespace guimut {

/// A workspace that has been built, in which the programs behave as the original.
struct BuiltProject {
  const Settings &settings;
  const Workspace &workspace;
  /// Where a driver may keep files of its own.
  const Layout &layout;
  const FileDigests &files;
  Observer &observer;
};

/// Lists a suite's tests in their order, with absolute paths. The campaign gives each run a
/// display, a home and the probe, and splits test programs into their cases.
using TestDriver = llvm::Expected<std::vector<Test>> (*)(const BuiltProject &);

llvm::Expected<std::vector<Test>> listCTestTests(const BuiltProject &project);
llvm::Expected<std::vector<Test>> listCommandTest(const BuiltProject &project);
llvm::Expected<std::vector<Test>> listReplayedTests(const BuiltProject &project);

llvm::Expected<TestDriver> chooseDriver(const Settings &settings);

/// Reads what `ctest --show-only=json-v1` prints.
llvm::Expected<std::vector<Test>> parseCTestListing(llvm::StringRef listing);

} // namespace guimut
