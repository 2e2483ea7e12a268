#include "Suite/StepResult.h"

#include "Suite/JUnit.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

StepReader::Patterns::Patterns(const std::vector<std::string> &patterns) {
  for (const std::string &pattern : patterns)
    expressions.emplace_back(llvm::Regex(pattern),
                             pattern.find_first_of("^$") != std::string::npos);
}

void StepReader::Patterns::readLine(llvm::StringRef line) {
  for (const auto &[expression, anchored] : expressions)
    seen = seen || (!anchored && expression.match(line));
}

bool StepReader::Patterns::match(llvm::StringRef output) const {
  if (seen || expressions.empty())
    return seen;
  // CTest ends every line in the same way, also the last.
  std::string text = replaced(output, "\r\n", "\n");
  if (!text.empty() && !text.ends_with('\n'))
    text += '\n';
  return llvm::any_of(expressions, [&](auto &one) { return one.first.match(text); });
}

StepReader::StepReader(const Step &step, const std::string &temporaryFolder)
    : step(step), junit(step.folder / fs::path(replaced(step.junit, "$TMPDIR", temporaryFolder))),
      pass(step.passPatterns), fail(step.failPatterns), skip(step.skipPatterns),
      failingLine(step.failingLine) {
  std::error_code absent;
  junitTime = fs::last_write_time(junit, absent);
}

/// Changes with each line that tells of a failure.
static std::pair<size_t, size_t> extentOf(llvm::ArrayRef<FailedCase> failures) {
  return {failures.size(),
          failures.empty() ? 0 : failures.back().message.size() + failures.back().place.size()};
}

void StepReader::readLine(llvm::StringRef line) {
  constexpr size_t mostLines = 100, longestLine = 2000;
  for (Patterns *patterns : {&pass, &fail, &skip})
    patterns->readLine(line);
  sawFailingLine = sawFailingLine || (!step.failingLine.empty() && failingLine.match(line));
  const std::vector<FailedCase> &failures = finder.findings().failures;
  const std::pair<size_t, size_t> before = extentOf(failures);
  finder.readLine(line);
  if (extentOf(failures) != before && failureLines.size() < mostLines && line.size() <= longestLine)
    failureLines.push_back(line.str());
  while (settled < failures.size() && !failures[settled].isTentative)
    counted += !step.mayFail.contains(failures[settled++].nameAmong(step.cases));
}

std::vector<std::string> StepReader::failedCases() const {
  const CaseFindings &findings = finder.findings();
  std::vector<std::string> names;
  for (const FailedCase &failure : findings.failures)
    if (std::string name = failure.nameAmong(step.cases);
        !step.mayFail.contains(name) && !llvm::is_contained(names, name))
      names.push_back(std::move(name));
  return names;
}

std::string StepReader::failuresMissingFrom(llvm::StringRef output) const {
  std::string missing;
  for (const std::string &line : failureLines)
    if (!output.contains(line))
      missing += line + "\n";
  return missing.empty() ? "" : "\n[From what was left out:]\n" + missing;
}

/// Why the JUnit file means failure, if it does.
std::string StepReader::readJUnit(StepResult &result) const {
  const std::string name = junit.filename();
  std::error_code absent;
  if (fs::last_write_time(junit, absent) == junitTime || absent)
    return "wrote no " + name;
  llvm::Expected<std::vector<std::string>> failures = readJUnitFailures(junit);
  if (!failures)
    return "wrote a " + name + " that is not JUnit: " + toString(failures.takeError());
  result.failedCases = std::move(*failures);
  return result.failedCases.empty() ? "" : "reported a failure in " + name;
}

StepResult StepReader::finish(const Ending &ending) const {
  const CaseFindings &findings = finder.findings();
  StepResult result{.status = StepResult::Failed,
                    .summary = ending.describe(),
                    .failedCases = failedCases(),
                    .output = ending.output,
                    .passedCases = findings.passes,
                    .skippedCases = findings.skips,
                    .testObjects = findings.testObjects,
                    .skipReasons = findings.skipReasons};
  const bool exited = ending.kind == Ending::Exited;
  if (ending.kind == Ending::TimedOut) {
    result.status = StepResult::TimedOut;
  } else if (ending.kind == Ending::StoppedAtLine) {
    result.summary = "reported a failure";
    result.wasCutShort = true;
  } else if (exited && (skip.match(result.output) || step.skipCode == ending.code)) {
    result.status = StepResult::Skipped;
  } else if (ending.isCrash() && (!exited || (!step.willFail && !pass.match(result.output)))) {
    result.status = StepResult::Crashed;
  } else {
    if (sawFailingLine || fail.match(result.output))
      result.summary = "printed its failure pattern";
    else if (!step.junit.empty())
      result.summary = readJUnit(result);
    else if (!step.passPatterns.empty())
      result.summary = pass.match(result.output) ? "" : "did not print its pass pattern";
    else if (ending.succeeded())
      result.summary.clear();
    if (result.summary.empty() != step.willFail)
      result.status = StepResult::Passed;
    else if (step.willFail)
      result.summary = "passed although it is marked WILL_FAIL";
  }
  result.output += failuresMissingFrom(ending.output);
  return result;
}

} // namespace guimut
