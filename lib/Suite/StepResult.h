#pragma once

#include "Suite/Frameworks/Output.h"
#include "Suite/Test.h"

#include "llvm/Support/Regex.h"

namespace guimut {

/// How one command of a test ended.
struct StepResult {
  enum Status { Passed, Skipped, Failed, Crashed, TimedOut };

  Status status = Passed;
  /// How it failed, as in "exited with code 1".
  std::string summary = {};
  /// The cases that its output names as failed, but for those that may fail.
  std::vector<std::string> failedCases = {};
  std::string output = {};
  /// As CaseFindings has them. The reasons are not masked, so they are never stored.
  unsigned passedCases = 0, skippedCases = 0, testObjects = 0;
  std::string skipReasons = {};
  /// The name of the set-up or clean-up that failed, if it was not the test's own command.
  std::string failedStep = {};
  /// It was ended at a failed case, so the later ones did not run.
  bool wasCutShort = false;

  bool failed() const { return status >= Failed; }
};

/// Tells whether a step passed from its output, its exit and its JUnit file, by CTest's rules. Make
/// one before the step starts, since a JUnit file from an earlier run does not count.
class StepReader {
public:
  /// `temporaryFolder` is the step's $TMPDIR.
  StepReader(const Step &step, const std::string &temporaryFolder);

  /// Takes each line of the output as it comes.
  void readLine(llvm::StringRef line);
  size_t failuresSoFar() const { return counted; }

  StepResult finish(const Ending &ending) const;

private:
  /// CTest's patterns apply to the whole output. Only part of a flood is kept, so those that are
  /// not anchored also see each line as it passes.
  class Patterns {
  public:
    explicit Patterns(const std::vector<std::string> &patterns);
    void readLine(llvm::StringRef line);
    bool match(llvm::StringRef output) const;

  private:
    std::vector<std::pair<llvm::Regex, bool>> expressions;
    bool seen = false;
  };

  std::vector<std::string> failedCases() const;
  std::string failuresMissingFrom(llvm::StringRef output) const;
  std::string readJUnit(StepResult &result) const;

  const Step &step;
  fs::path junit;
  fs::file_time_type junitTime;
  Patterns pass, fail, skip;
  llvm::Regex failingLine;
  bool sawFailingLine = false;
  CaseFinder finder;
  /// The first lines that told of failures. They may be in the part of a flood that is not kept.
  std::vector<std::string> failureLines;
  /// How many of the finder's failures are final, and how many of those count.
  size_t settled = 0, counted = 0;
};

} // namespace guimut
