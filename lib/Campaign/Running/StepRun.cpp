#include "Campaign/Running/StepRun.h"

#include "Campaign/Drivers/Frameworks.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

#include <csignal>

namespace guimut {
namespace {

/// CTest's patterns apply to the whole output. Only part of a flood is kept, so those that are not
/// anchored also see each line as it passes.
class OutputPatterns {
public:
  explicit OutputPatterns(const std::vector<std::string> &patterns) {
    for (const std::string &pattern : patterns)
      expressions.emplace_back(llvm::Regex(pattern),
                               pattern.find_first_of("^$") != std::string::npos);
  }

  void readLine(llvm::StringRef line) {
    for (const auto &[expression, anchored] : expressions)
      seen = seen || (!anchored && expression.match(line));
  }

  bool match(llvm::StringRef output) const {
    return seen || llvm::any_of(expressions, [&](auto &one) { return one.first.match(output); });
  }

private:
  std::vector<std::pair<llvm::Regex, bool>> expressions;
  bool seen = false;
};

/// A shell exits with 128 and the signal that ended its command.
bool isCrash(const Ending &ending) {
  return ending.kind == Ending::Signalled ||
         (ending.kind == Ending::Exited &&
          llvm::is_contained({SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGSEGV}, ending.code - 128));
}

/// Why the JUnit file means failure, if it does. One from an earlier run does not count.
std::string readJUnit(const fs::path &path, fs::file_time_type before, StepResult &result) {
  std::error_code absent;
  if (fs::last_write_time(path, absent) == before || absent)
    return "wrote no " + path.filename().string();
  llvm::Expected<std::vector<std::string>> failures = readJUnitFailures(path);
  if (!failures)
    return "wrote a " + path.filename().string() +
           " that is not JUnit: " + toString(failures.takeError());
  result.failedCases = std::move(*failures);
  return result.failedCases.empty() ? "" : "reported a failure in " + path.filename().string();
}

} // namespace

llvm::Expected<StepResult> runStep(const Step &step, Launch launch, bool stopAtFailure,
                                   std::vector<std::unique_ptr<Process>> &running) {
  std::error_code absent;
  if (!fs::is_directory(step.folder, absent))
    return StepResult{StepResult::Failed, "has no working folder " + step.folder, {}, {}};
  const fs::path junit =
      step.folder / fs::path(replaced(step.junit, "$TMPDIR", *launch.environment["TMPDIR"]));
  const fs::file_time_type junitTime = fs::last_write_time(junit, absent);
  OutputPatterns pass(step.passPatterns), fail(step.failPatterns), skip(step.skipPatterns);
  const llvm::Regex failingLine(step.failingLine);
  bool sawFailingLine = false;
  FailedCaseFinder finder;

  // `env` turns a program that cannot start into a test that fails, with the reason as output.
  launch.arguments = step.arguments;
  if (!llvm::StringRef(step.arguments.front()).contains('='))
    launch.arguments.insert(launch.arguments.begin(), "/usr/bin/env");
  launch.folder = step.folder;
  launch.environment["PWD"] = step.folder;
  launch.onLine = [&](llvm::StringRef line) {
    for (OutputPatterns *patterns : {&pass, &fail, &skip})
      patterns->readLine(line);
    sawFailingLine = sawFailingLine || (!step.failingLine.empty() && failingLine.match(line));
    finder.readLine(line);
    return stopAtFailure && !finder.cases.empty();
  };
  llvm::Expected<std::unique_ptr<Process>> process = Process::start(std::move(launch));
  if (!process)
    return process.takeError();
  llvm::Expected<Ending> ending = running.emplace_back(std::move(*process))->wait();
  if (!ending)
    return ending.takeError();

  StepResult result{StepResult::Failed, ending->describe(), finder.cases, ending->output,
                    finder.skips};
  if (ending->kind == Ending::TimedOut) {
    result.status = StepResult::TimedOut;
  } else if (ending->kind == Ending::StoppedAtLine) {
    result.summary = "reported a failure";
  } else if (skip.match(result.output) ||
             (ending->kind == Ending::Exited && step.skipCode == ending->code)) {
    result.status = StepResult::Skipped;
  } else if (isCrash(*ending) && (!step.willFail || ending->kind != Ending::Exited)) {
    result.status = StepResult::Crashed;
  } else {
    if (sawFailingLine || fail.match(result.output))
      result.summary = "printed its failure pattern";
    else if (!step.junit.empty())
      result.summary = readJUnit(junit, junitTime, result);
    else if (!step.passPatterns.empty())
      result.summary = pass.match(result.output) ? "" : "did not print its pass pattern";
    else if (ending->succeeded())
      result.summary.clear();
    if (result.summary.empty() != step.willFail)
      result.status = StepResult::Passed;
    else if (step.willFail)
      result.summary = "passed although it is marked WILL_FAIL";
  }
  return result;
}

} // namespace guimut
