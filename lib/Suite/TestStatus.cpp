#include "Suite/TestStatus.h"

#include "Platform/Sandbox.h"
#include "Suite/StepResult.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

/// A whole program's output may tell of several cases.
static const FailedCase *failureOf(const Test &test, const CaseFindings &findings) {
  const FailedCase *first = nullptr;
  for (const FailedCase &failure : findings.failures) {
    if (test.isCase() && failure.nameAmong(test.ownName()) == test.ownName())
      return &failure;
    if (!first && !test.step.mayFail.contains(failure.nameAmong(test.step.cases)))
      first = &failure;
  }
  return first;
}

/// Neither a rule, nor a framework's banner, progress or totals.
static bool isTelling(llvm::StringRef line) {
  static const llvm::Regex routine(
      "^(\\*\\*\\*|\\[[-= A-Z]{10}\\]|\\[doctest\\]|(PASS|QDEBUG|QINFO|INFO) *: |(Config|Totals|"
      "Filters|Randomness seeded to|test cases|assertions): |Running [0-9]+ test)");
  return llvm::any_of(line, llvm::isAlnum) && !routine.match(line);
}

/// The last line that speaks of trouble, or else the last two that say anything.
static std::string lastWords(llvm::StringRef output) {
  constexpr size_t mostLines = 20;
  static const llvm::Regex trouble("error|fail|fatal|assert|cannot|could not|unable|not found|"
                                   "no such|denied|missing|exception|read-only",
                                   llvm::Regex::IgnoreCase);
  const std::string plain = withoutColours(output);
  std::vector<llvm::StringRef> lines;
  for (llvm::StringRef rest = plain; !rest.empty() && lines.size() < mostLines;) {
    const size_t start = rest.rfind('\n') + 1;
    if (const llvm::StringRef line = rest.substr(start).trim(); isTelling(line))
      lines.push_back(line);
    rest = rest.take_front(start ? start - 1 : 0);
  }
  const auto worst = llvm::find_if(lines, [](auto line) { return trouble.match(line); });
  std::string words;
  if (worst != lines.end())
    extendMessage(words, *worst);
  else if (lines.size() > 1)
    extendMessage(words, (lines[1] + " / " + lines[0]).str());
  else if (!lines.empty())
    extendMessage(words, lines[0]);
  return words;
}

static std::string explainRun(const Test &test, const StepResult &run) {
  const CaseFindings findings = findCases(run.output);
  const FailedCase *failure = run.failed() ? failureOf(test, findings) : nullptr;
  std::string text = run.failed() ? "it " + run.summary : "";
  if (failure && !failure->message.empty()) {
    const std::string own =
        (test.isCase() || test.name.ends_with(failure->name) ? "" : failure->name + ": ") +
        failure->message + (failure->place.empty() ? "" : " at " + failure->place);
    return run.status == StepResult::Failed && run.failedStep.empty() ? own
                                                                      : text + ", after " + own;
  }
  const std::string words =
      run.failed() || findings.skipReasons.empty() ? lastWords(run.output) : findings.skipReasons;
  if (words.empty())
    return text;
  return text + (text.empty() ? "" : " after printing ") + "\"" + words + "\"";
}

TestStatus TestStatus::afterRun(Kind kind, const Test &test, const StepResult &run,
                                const std::string &log, const std::string &cause) {
  std::string reason = kind == SkipsItself      ? "skips itself"
                       : kind == Flaky          ? "is flaky"
                       : kind == StoppedPassing ? "no longer passes on the original"
                                                : "fails on the original";
  if (const std::string how = explainRun(test, run); !how.empty())
    reason += ": " + validUtf8(how);
  reason += " (see " + log + ")";
  if (!cause.empty())
    reason += "; " + cause;
  else if (mayBeRefusal(run.output))
    reason += std::string(", and it ") + refusalAdvice;
  return {kind, std::move(reason)};
}

std::string TestStatus::briefly(const std::string &reason) {
  return reason.substr(0, std::min(reason.find(": "), reason.find(" (see ")));
}

} // namespace guimut
