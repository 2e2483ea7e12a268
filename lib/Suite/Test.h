#pragma once

#include "Platform/Desktop.h"
#include "Suite/TestStatus.h"
#include "Workspace/Inputs.h"

namespace guimut {

/// One command of a test, and how to tell whether it passed.
struct Step {
  std::vector<std::string> arguments = {};
  std::string folder = {};
  Environment environment = {};
  /// As CTest has them. A pass pattern takes the place of the exit code.
  std::vector<std::string> passPatterns = {};
  std::vector<std::string> failPatterns = {};
  std::vector<std::string> skipPatterns = {};
  std::optional<int> skipCode = {};
  bool willFail = false;
  /// Fails the step if it matches any one line.
  std::string failingLine = {};
  /// The JUnit file that takes the place of the exit code.
  std::string junit = {};
  /// The suite's own limit in seconds, or 0.
  double timeLimit = 0;
  /// For a set-up or a clean-up: how messages call it, and whether the test may pass although it
  /// fails.
  std::string name = {};
  bool isOptional = false;

  // The baseline fills in the rest.

  /// For a program that is split: its cases.
  std::vector<std::string> cases = {};
  /// The cases that may print a failure and yet pass.
  std::set<std::string> mayFail = {};
  /// One of guimut's libraries, by its file name, that the command needs to choose its cases.
  std::string preload = {};
};

/// What guimut runs as one: a CTest test with all it needs, a command, or one case of a program.
struct Test {
  std::string name;
  /// What these leave running stays until the clean-up is over.
  std::vector<Step> setup;
  Step step;
  std::vector<Step> cleanup;
  /// Tests that share a lock never run at the same time. A serial test runs alone.
  std::vector<std::string> locks;
  bool serial = false;
  TestStatus status;

  // A runner fills in the above, and the baseline the rest.

  /// For a case: the name of the test that runs the whole program.
  std::string program;
  /// For a program that is split, and its cases.
  std::string framework;
  /// What it needs besides a display.
  Desktop desktop;
  /// It fails or skips cases, and could not be tried with these.
  bool mayNeedWindowManager = false, mayNeedSessionBus = false;
  /// It passes, and a fuller desktop does not mend the skips of which this is a digest.
  std::string lastingSkips;
  /// A case that passes only after earlier ones, or a program that has such a case.
  bool ordered = false;
  /// A program whose cases may depend on their order at sites that were not in the build.
  bool mayBeOrdered = false;
  /// It passes only without the probe.
  bool untraced = false;
  /// It reaches none of the chosen sites, so the baseline has spared it the runs after its first.
  bool unrepeated = false;
  /// What it changes in the workspace, relative to the sources. Unless it is serial, each of its
  /// runs has its own version of these paths.
  std::set<std::string> written;
  /// It leaves files in the workspace or its home, which a later test may need.
  bool leavesFiles = false;
  double seconds = 0;
  /// The keys of the sites that it reaches, sorted.
  std::vector<std::string> reached;
  /// It runs a program that the workspace's build made.
  bool runsBuild = false;
  /// A password field had text in it, which its output may repeat.
  bool showsPasswords = false;
  Inputs inputs;
  /// Paths at which the copy lacks what the test finds in the user's project or temporary folders.
  /// It may read the borrowed ones there, and has to do without the others.
  std::set<std::string> borrowed, lacking;
  /// Its folder among the baseline's traces, and the digest of that.
  std::string traces, tracesDigest;
  /// The first is a digest of its definition and the files that it reads. The second stays the
  /// same from one campaign to the next as long as the first does, or one of `sourceDigests`. If
  /// either is as before, the test has not changed.
  std::string fingerprint, sourceFingerprint;
  /// For a program: these take what the build is made from in place of the built files, which
  /// differ at another path and with other operators.
  std::vector<std::string> sourceDigests;

  bool isCase() const { return !program.empty(); }
  const std::string &programName() const { return isCase() ? program : name; }
  /// A case's name within its program.
  std::string ownName() const { return name.substr(program.size() + 2); }
  bool reaches(llvm::StringRef site) const;
  /// Applies `change` to each text of its commands that may hold a path.
  Test withPaths(llvm::function_ref<std::string(llvm::StringRef)> change) const;
  /// Replaces a path in all its commands.
  Test relocated(llvm::StringRef from, llvm::StringRef to) const;
};

/// The name of a program's case, as users see it.
inline std::string caseName(const std::string &program, const std::string &ownName) {
  return program + "::" + ownName;
}

/// What reports and merges need of a test. It has no command, since those may hold secrets.
struct TestSummary {
  Test test;
};

llvm::json::Value toJSON(const TestSummary &summary);
bool fromJSON(const llvm::json::Value &value, TestSummary &summary, llvm::json::Path path);
llvm::json::Value toJSON(const Step &step);
bool fromJSON(const llvm::json::Value &value, Step &step, llvm::json::Path path);
llvm::json::Value toJSON(const Test &test);
bool fromJSON(const llvm::json::Value &value, Test &test, llvm::json::Path path);

} // namespace guimut
